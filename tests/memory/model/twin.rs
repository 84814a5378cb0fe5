//! The plain model: who has heard what, and how the game stands.

use std::collections::{BTreeMap, BTreeSet};

pub type Pair = (&'static str, &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// "I met NAME."
    Told,
    /// The same, in confidence.
    Confided,
    /// The same, and then taken back.
    Joke,
    /// The line that took it back.
    Retraction,
    /// "You met NAME", which the character sees.
    Seen,
    /// "Don't tell Tom."
    Request,
    Chest,
    Pay,
    /// Puts NAME on the board.
    Post,
    Question,
}

/// One turn. Its name is in no other.
#[derive(Clone, Debug)]
pub struct Line {
    pub kind: Kind,
    pub name: String,
    /// The pair that it was said in.
    pub pair: Pair,
    pub conversation: u32,
    /// Whether it is secret whatever becomes of the lines around it.
    pub is_marked: bool,
}

impl Line {
    pub fn is_statement(&self) -> bool {
        matches!(self.kind, Kind::Told | Kind::Confided | Kind::Joke | Kind::Seen)
    }

    /// What it adds to its player's gold, and to the pot.
    fn gains(&self) -> (i64, i64) {
        match self.kind {
            Kind::Chest => (101, 0),
            Kind::Pay => (-3, 3),
            _ => (0, 0),
        }
    }

    fn changes_a_fact_of(&self, other: &Self) -> bool {
        let both_gain = self.pair.1 == other.pair.1 && self.gains().0 != 0 && other.gains().0 != 0;
        both_gain || (self.kind == other.kind && matches!(self.kind, Kind::Pay | Kind::Post))
    }
}

#[derive(Clone, Default)]
pub struct Model {
    /// A pair with no player holds a gossip's stories.
    pub held: BTreeMap<Pair, BTreeMap<u64, Line>>,
    conversations: BTreeMap<Pair, u32>,
    /// The lines that have changed facts and are not undone, even if they are forgotten.
    deeds: BTreeMap<u64, Line>,
    /// The names that are in no log any more.
    pub erased: BTreeSet<String>,
}

impl Model {
    pub fn hear(&mut self, pair: Pair, turn: u64, kind: Kind, name: &str) {
        let conversation = *self.conversations.entry(pair).or_default();
        let line = Line { kind, name: name.into(), pair, conversation, is_marked: kind == Kind::Confided };
        self.deeds.extend(matches!(kind, Kind::Chest | Kind::Pay | Kind::Post).then(|| (turn, line.clone())));
        self.held.entry(pair).or_default().insert(turn, line);
    }

    pub fn lines(&self, pair: Pair) -> impl DoubleEndedIterator<Item = (u64, &Line)> {
        self.held.get(&pair).into_iter().flatten().map(|(turn, line)| (*turn, line))
    }

    fn own(&self, pair: Pair) -> impl DoubleEndedIterator<Item = (u64, &Line)> {
        self.lines(pair).filter(move |(_, line)| line.pair == pair)
    }

    /// A request covers its conversation, from the last secret before it to the end.
    fn is_secret(&self, pair: Pair, turn: u64, line: &Line) -> bool {
        let conversation = || self.own(pair).filter(|(_, other)| other.conversation == line.conversation);
        let request = conversation().find(|(_, other)| other.kind == Kind::Request);
        let is_covered = request.is_some_and(|(request, _)| {
            !conversation().any(|(at, other)| turn < at && at < request && other.is_marked && other.is_statement())
        });
        line.pair == pair && (line.is_marked || is_covered)
    }

    /// Statements are all that the model follows from one log to another.
    pub fn pass(&mut self, from: Pair, to: Pair, is_passed: impl Fn(&Line) -> bool) {
        let is_free = |&(turn, line): &(u64, &Line)| {
            line.kind == Kind::Told && line.pair != to && is_passed(line) && !self.is_secret(from, turn, line)
        };
        let copies = Vec::from_iter(self.lines(from).filter(is_free).map(|(turn, line)| (turn, line.clone())));
        self.held.entry(to).or_default().extend(copies);
    }

    pub fn end(&mut self, pair: Pair) {
        let conversation = *self.conversations.entry(pair).or_default();
        let hearer = match pair.0 {
            "smith" => Some(("may", pair.1)),
            "may" => Some(("may", "")),
            _ => None,
        };
        hearer.into_iter().for_each(|to| self.pass(pair, to, |it| it.pair == pair && it.conversation == conversation));
        self.conversations.insert(pair, conversation + 1);
    }

    fn erase(&mut self, pair: Pair, turn: u64) {
        let line = self.held.entry(pair).or_default().remove(&turn).unwrap();
        if line.pair == pair {
            self.held.values_mut().for_each(|lines| drop(lines.remove(&turn)));
            self.erased.insert(line.name);
        }
    }

    pub fn forget(&mut self, pair: Pair, turn: u64) {
        let secret = Vec::from_iter(self.own(pair).filter(|(at, it)| self.is_secret(pair, *at, it)).map(|(at, _)| at));
        self.held.entry(pair).or_default().iter_mut().for_each(|(at, line)| line.is_marked |= secret.contains(at));
        self.erase(pair, turn);
    }

    pub fn last_line(&self, pair: Pair) -> Option<u64> {
        self.own(pair).rfind(|(_, line)| line.kind != Kind::Seen).map(|(turn, _)| turn)
    }

    /// Whether a later line has changed a fact that this one changed. A post that is forgotten leaves no mark.
    pub fn is_built_on(&self, turn: u64) -> bool {
        let mut later = self.deeds.range(turn + 1..).map(|(_, line)| line);
        let stands = |line: &Line| line.kind != Kind::Post || !self.erased.contains(&line.name);
        self.deeds.get(&turn).is_some_and(|deed| later.any(|line| stands(line) && line.changes_a_fact_of(deed)))
    }

    /// Whether any later line has changed a fact, and so may have done so on the strength of this one's change.
    pub fn may_be_built_on(&self, turn: u64) -> bool {
        self.deeds.contains_key(&turn) && self.deeds.range(turn + 1..).next().is_some()
    }

    pub fn undo(&mut self, pair: Pair, turn: u64) {
        let lines = self.held.entry(pair).or_default();
        if lines[&turn].kind == Kind::Retraction {
            lines.get_mut(&(turn - 1)).unwrap().kind = Kind::Told;
        }
        self.deeds.remove(&turn);
        self.erase(pair, turn);
    }

    pub fn gold(&self, player: &str) -> i64 {
        10 + self.deeds.values().filter(|line| line.pair.1 == player).map(|line| line.gains().0).sum::<i64>()
    }

    pub fn pot(&self) -> i64 {
        self.deeds.values().map(|line| line.gains().1).sum()
    }

    pub fn board(&self) -> &str {
        let mut posts = self.deeds.values().filter(|it| it.kind == Kind::Post && !self.erased.contains(&it.name));
        posts.next_back().map_or("nothing", |line| &line.name)
    }
}
