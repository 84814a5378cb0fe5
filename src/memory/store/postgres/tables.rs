//! Reads the tables. Each function but `dump` is one statement, and so sees them as they are at one moment.

use serde::de::DeserializeOwned;
use tokio_postgres::Row as Found;

use super::link::{Fault, Link};
use crate::memory::Scope;
use crate::memory::store::columns;
use crate::memory::store::row::{Notes, Row};
use crate::memory::store::{Archive, History, Log, Outlook, Pair, Standing, Variable};

/// How many pairs `dump` reads at a time.
const PAGE: usize = 200;

/// A statement that gives pairs and their turns, in the columns that `read_history` takes.
macro_rules! histories {
    ($rest:literal) => {
        concat!(
            "SELECT p.conversation, p.open, p.revision, p.id, t.number, t.conversation, time, witness, who, text, reply,
                 source, logic, notes, retry_key, response, checksum
             FROM listener.pairs p LEFT JOIN listener.turns t ON t.pair = p.id ",
            $rest
        )
    };
}

/// A text as it is stored, with no NUL. The order of texts is kept.
pub(super) fn escape(text: &str) -> String {
    text.replace('\u{1}', "\u{1}\u{2}").replace('\0', "\u{1}\u{1}")
}

fn unescape(text: &str) -> String {
    if text.contains('\u{1}') { text.replace("\u{1}\u{1}", "\0").replace("\u{1}\u{2}", "\u{1}") } else { text.into() }
}

fn text(row: &Found, column: usize) -> Result<String, Fault> {
    Ok(unescape(row.try_get(column)?))
}

fn optional(row: &Found, column: usize) -> Result<Option<String>, Fault> {
    Ok(row.try_get::<_, Option<&str>>(column)?.map(unescape))
}

/// Null is 0.
fn number<T: TryFrom<i64>>(row: &Found, column: usize) -> Result<T, Fault> {
    let number = row.try_get::<_, Option<i64>>(column)?.unwrap_or(0);
    number.try_into().map_err(|_| Fault::Damaged(format!("the number {number} is out of range")))
}

pub(super) fn json<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    columns::json(text).map_err(Fault::Damaged)
}

fn read_standing(row: &Found) -> Result<Standing, Fault> {
    let open = row.try_get::<_, Option<bool>>(1)?.unwrap_or(false);
    Ok(Standing { conversation: number(row, 0)?, open, revision: number(row, 2)? })
}

fn read_turn(found: &Found) -> Result<Row, Fault> {
    let notes = optional(found, 13)?;
    let row = Row {
        number: number(found, 4)?,
        conversation: number(found, 5)?,
        time: optional(found, 6)?,
        witness: text(found, 7)?,
        who: optional(found, 8)?,
        text: text(found, 9)?,
        reply: text(found, 10)?,
        source: text(found, 11)?,
        logic: text(found, 12)?,
        notes: Notes::read(notes.as_deref()).map_err(Fault::Damaged)?,
        retry_key: optional(found, 14)?,
        response: optional(found, 15)?,
    };
    if i64::from(row.checksum(&[], notes.as_deref())) != found.try_get::<_, i64>(16)? {
        return Err(Fault::Damaged(format!("turn {} is not as it was written", row.number)));
    }
    Ok(row)
}

/// The rows of one pair. `None` if there are none.
fn read_history(rows: &[Found]) -> Result<Option<(Standing, Log)>, Fault> {
    let Some(first) = rows.first() else { return Ok(None) };
    let turns = if first.try_get::<_, Option<i64>>(4)?.is_some() { rows } else { &[] };
    let log = columns::read_all(turns.iter().map(read_turn).collect::<Result<_, _>>()?).map_err(Fault::Damaged)?;
    Ok(Some((read_standing(first)?, log)))
}

pub(super) fn standing(db: &Link, pair: &Pair) -> Result<Standing, Fault> {
    let sql = "SELECT conversation, open, revision FROM listener.pairs WHERE npc = $1 AND player = $2";
    db.query(sql, [escape(&pair.npc), escape(&pair.player)])?.first().map_or(Ok(Standing::default()), read_standing)
}

pub(super) fn next_number(db: &Link) -> Result<u64, Fault> {
    number(&db.query_one("SELECT nextval('listener.turn_numbers')", [])?, 0)
}

pub(super) fn outlook(db: &Link, pair: &Pair, retry_key: Option<&str>) -> Result<Outlook, Fault> {
    let sql = "
        SELECT p.conversation, p.open, p.revision, t.number, t.response,
            (SELECT time FROM listener.clock ORDER BY turn DESC LIMIT 1),
            (SELECT coalesce(json_agg(json_build_array(npc <> '', player <> '', key, value)), '[]')::text
             FROM listener.variables WHERE npc IN ('', $1) AND player IN ('', $2))
        FROM (SELECT) one
        LEFT JOIN listener.pairs p ON npc = $1 AND player = $2
        LEFT JOIN listener.turns t ON t.pair = p.id AND retry_key = nullif($3, '')";
    let row = db.query_one(sql, [&pair.npc, &pair.player, retry_key.unwrap_or_default()].map(escape))?;
    let variables: Vec<(bool, bool, String, String)> = json(row.try_get(6)?)?;
    let variables = variables
        .into_iter()
        .map(|(npc, player, key, value)| Ok((Scope::of(npc, player), unescape(&key), json(&value)?)));
    Ok(Outlook {
        standing: read_standing(&row)?,
        receipt: Some((number(&row, 3)?, optional(&row, 4)?)).filter(|(number, _)| *number > 0),
        time: optional(&row, 5)?,
        variables: variables.collect::<Result<_, Fault>>()?,
    })
}

pub(super) fn load(db: &Link, pair: &Pair, since: u64) -> Result<(Standing, Log), Fault> {
    let sql = histories!("AND number >= $3::bigint WHERE npc = $1 AND player = $2 ORDER BY number");
    let rows = db.query(sql, [escape(&pair.npc), escape(&pair.player), since.to_string()])?;
    Ok(read_history(&rows)?.unwrap_or_default())
}

/// A turn that has been removed lowers the count, and one that has been added or replaced has a later revision.
pub(super) fn catch_up(
    db: &Link,
    pair: &Pair,
    held: u64,
    count: usize,
    last: u64,
) -> Result<Option<(Standing, Log)>, Fault> {
    let sql = histories!(
        "AND number > $5::bigint WHERE npc = $1 AND player = $2 AND (
             SELECT count(*) = $4::bigint AND max(revision) <= $3::bigint FROM listener.turns
             WHERE pair = (SELECT id FROM listener.pairs WHERE npc = $1 AND player = $2) AND number <= $5::bigint)
         ORDER BY number"
    );
    let parameters = [escape(&pair.npc), escape(&pair.player), held.to_string(), count.to_string(), last.to_string()];
    read_history(&db.query(sql, parameters)?)
}

/// Each with its id.
pub(super) fn pairs(db: &Link) -> Result<Vec<(i64, Pair)>, Fault> {
    let rows = db.query("SELECT id, npc, player FROM listener.pairs ORDER BY npc, player", [])?;
    rows.iter().map(|row| Ok((row.try_get(0)?, Pair { npc: text(row, 1)?, player: text(row, 2)? }))).collect()
}

pub(super) fn revisions(db: &Link, player: &str) -> Result<Vec<(String, u64)>, Fault> {
    let rows = db.query("SELECT npc, revision FROM listener.pairs WHERE player = $1", [escape(player)])?;
    rows.iter().map(|row| Ok((text(row, 0)?, number(row, 1)?))).collect()
}

pub(super) fn dump(db: &Link) -> Result<Archive, Fault> {
    db.begin("ISOLATION LEVEL REPEATABLE READ READ ONLY")?;
    db.run("SET LOCAL idle_in_transaction_session_timeout = '10min'")?;
    // A sequence is outside the snapshot. It can only be ahead of it, unless another has been loaded in this instant.
    let sql =
        "SELECT last_value - (NOT is_called)::integer, (SELECT time FROM listener.clock ORDER BY turn DESC LIMIT 1)
               FROM listener.turn_numbers";
    let head = db.query_one(sql, [])?;
    let mut archive = Archive { last_turn: number(&head, 0)?, time: optional(&head, 1)?, ..Archive::default() };
    for page in pairs(db)?.chunks(PAGE) {
        let ids = Vec::from_iter(page.iter().map(|(id, _)| id.to_string())).join(",");
        let sql = histories!("WHERE id = ANY (string_to_array($1, ',')::bigint[]) ORDER BY npc, player, number");
        let rows = db.query(sql, [ids])?;
        let id = |row: &Found| row.try_get::<_, i64>(3).ok();
        for ((_, pair), rows) in page.iter().zip(rows.chunk_by(|a, b| id(a) == id(b))) {
            let (standing, log) = read_history(rows)?.unwrap_or_default();
            archive.last_turn = archive.last_turn.max(log.last().map_or(0, |(number, _)| *number));
            archive.histories.push(History::new(pair.clone(), standing, log));
        }
    }
    for row in db.query("SELECT npc, player, key, value FROM listener.variables ORDER BY npc, player, key", [])? {
        let (npc, player, key) = (text(&row, 0)?, text(&row, 1)?, text(&row, 2)?);
        archive.variables.push(Variable { npc, player, key, value: json(row.try_get(3)?)? });
    }
    db.commit().map(|()| archive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_text_comes_back_and_keeps_its_place_in_the_order() {
        let letters = ['\0', '\u{1}', '\u{2}', 'a'];
        let spell = |length, code: usize| String::from_iter((0..length).map(|at| letters[code >> (2 * at) & 3]));
        let mut texts =
            Vec::from_iter((0..6).flat_map(|length| (0..1 << (2 * length)).map(move |code| spell(length, code))));
        texts.sort();
        let stored = Vec::from_iter(texts.iter().map(|text| escape(text)));
        assert!(stored.is_sorted() && !stored.concat().contains('\0'));
        assert_eq!(Vec::from_iter(stored.iter().map(|text| unescape(text))), texts);
    }
}
