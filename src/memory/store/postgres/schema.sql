-- PostgreSQL's text cannot hold NUL, so in every column U+0000 is written as U+0001 U+0001, and U+0001 as U+0001 U+0002.

-- One row, which says whose schema this is. Every writer locks the table: most in a mode that lets the others through.
CREATE TABLE listener.memory (
    format   text NOT NULL,
    version  integer NOT NULL,
    revision bigint NOT NULL -- the highest that a pair had when a snapshot was last loaded
);

CREATE SEQUENCE listener.turn_numbers;

CREATE TABLE listener.pairs (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    npc          text COLLATE "C" NOT NULL, -- empty for the speeches that a player has made
    player       text COLLATE "C" NOT NULL, -- empty for the stories that a gossip keeps
    conversation bigint NOT NULL,           -- the conversation that the next turn belongs to
    open         boolean NOT NULL,          -- whether that conversation has begun
    revision     bigint NOT NULL,           -- grows with every change
    UNIQUE (player, npc)
);

-- As in a memory file.
CREATE TABLE listener.turns (
    pair         bigint NOT NULL,
    number       bigint NOT NULL,
    conversation bigint NOT NULL,
    time         text,
    witness      text NOT NULL,
    who          text,
    text         text NOT NULL,
    reply        text NOT NULL,
    source       text NOT NULL,
    logic        text NOT NULL,
    notes        text,
    retry_key    text COLLATE "C",
    response     text,
    checksum     bigint NOT NULL, -- CRC-32 of the columns from `conversation` to `response`
    revision     bigint NOT NULL, -- that of the pair when the row was written
    PRIMARY KEY (pair, number)
);
CREATE UNIQUE INDEX turns_by_retry_key ON listener.turns (pair, retry_key) WHERE retry_key IS NOT NULL;

-- Three long names would not fit in an index, so the owner's lock is what keeps a key unique.
CREATE TABLE listener.variables (
    npc    text COLLATE "C" NOT NULL, -- empty if it is the same for every character
    player text COLLATE "C" NOT NULL, -- empty if it is the same for every player
    key    text COLLATE "C" NOT NULL,
    value  text NOT NULL              -- JSON
);
CREATE INDEX variables_by_owner ON listener.variables (npc, player);

-- The planner's statistics would keep samples of players' words after they were forgotten.
ALTER TABLE listener.turns
    ALTER who SET STATISTICS 0, ALTER text SET STATISTICS 0, ALTER reply SET STATISTICS 0,
    ALTER logic SET STATISTICS 0, ALTER notes SET STATISTICS 0, ALTER response SET STATISTICS 0;
ALTER TABLE listener.variables ALTER value SET STATISTICS 0;

-- The game's clock is the time with the highest turn. With one row, every commit would wait for the one before.
CREATE TABLE listener.clock (
    slot integer PRIMARY KEY,
    turn bigint NOT NULL,
    time text
);
INSERT INTO listener.clock SELECT generate_series(0, 31), 0, NULL;

-- Each connection's last write, so that one which is sent again after a lost answer is not made twice.
CREATE TABLE listener.writers (
    id      uuid PRIMARY KEY,
    nth     bigint NOT NULL,
    outcome jsonb,
    at      timestamptz NOT NULL
);

-- Makes a request's changes, which `request.rs` describes. Returns [conversation, open, revision, new turn's number] for
-- each of its steps, or null with nothing changed if what the request expects is no longer so.
CREATE FUNCTION listener.apply(request jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    item jsonb;
    put jsonb;
    p listener.pairs;
    t listener.turns;
    stored text;
    appended bigint;
    outcome jsonb[] := '{}';
BEGIN
    IF request->'locks' = 'null' THEN
        LOCK TABLE listener.memory IN EXCLUSIVE MODE;
    ELSE
        LOCK TABLE listener.memory IN ROW SHARE MODE;
        -- The first key is "LSTN".
        FOR item IN SELECT jsonb_array_elements(request->'locks') LOOP
            IF (item->1)::boolean THEN
                PERFORM pg_advisory_xact_lock(1280529486, (item->0)::integer);
            ELSE
                PERFORM pg_advisory_xact_lock_shared(1280529486, (item->0)::integer);
            END IF;
        END LOOP;
    END IF;

    IF request ? 'clear' THEN
        UPDATE listener.memory SET revision = greatest(revision, (SELECT max(revision) FROM listener.pairs));
        DELETE FROM listener.turns;
        DELETE FROM listener.pairs;
        DELETE FROM listener.variables;
        UPDATE listener.clock SET turn = 0, time = request->'clear'->>'time';
        EXECUTE 'ALTER SEQUENCE listener.turn_numbers RESTART WITH ' || (request->'clear'->'last_turn')::bigint + 1;
    END IF;

    FOR item IN SELECT jsonb_array_elements(request->'revisions') LOOP
        SELECT * INTO p FROM listener.pairs WHERE npc = item->>'npc' AND player = item->>'player';
        IF coalesce(p.revision, 0) <> (item->'revision')::bigint THEN
            RETURN 'null';
        END IF;
    END LOOP;
    FOR item IN SELECT jsonb_array_elements(request->'variables') LOOP
        SELECT value INTO stored FROM listener.variables
            WHERE npc = item->>'npc' AND player = item->>'player' AND key = item->>'key';
        CONTINUE WHEN stored IS NOT DISTINCT FROM item->>'before';
        -- The same value may be spelt in another way. jsonb cannot hold NUL either.
        IF replace(stored, '\u0000', '\u0001\u0001')::jsonb
                IS DISTINCT FROM replace(item->>'before', '\u0000', '\u0001\u0001')::jsonb THEN
            RETURN 'null';
        END IF;
    END LOOP;

    FOR item IN SELECT jsonb_array_elements(request->'variables') LOOP
        CONTINUE WHEN item->'before' = item->'after';
        DELETE FROM listener.variables WHERE npc = item->>'npc' AND player = item->>'player' AND key = item->>'key';
        INSERT INTO listener.variables SELECT item->>'npc', item->>'player', item->>'key', item->>'after'
            WHERE item->>'after' IS NOT NULL;
    END LOOP;

    FOR item IN SELECT jsonb_array_elements(request->'steps') LOOP
        SELECT * INTO p FROM listener.pairs WHERE npc = item->>'npc' AND player = item->>'player';
        IF item ? 'put' THEN
            p.conversation := coalesce((item->'conversation')::bigint, p.conversation, 0);
            p.open := coalesce((item->'open')::boolean, p.open, false);
            IF item->'ends' = 'true' AND p.open THEN
                p.conversation := p.conversation + 1;
                p.open := false;
            END IF;
            -- A counter would give the same revisions again after a backup was restored, and a process would then take
            -- what it holds for current.
            p.revision := greatest(coalesce(p.revision, (SELECT revision FROM listener.memory)) + 1,
                                   (extract(epoch FROM clock_timestamp()) * 1000000)::bigint);
            IF p.id IS NULL THEN
                INSERT INTO listener.pairs (npc, player, conversation, open, revision)
                    VALUES (item->>'npc', item->>'player', p.conversation, p.open, p.revision) RETURNING id INTO p.id;
            ELSE
                UPDATE listener.pairs SET conversation = p.conversation, open = p.open, revision = p.revision
                    WHERE id = p.id;
            END IF;
            IF item ? 'remove' THEN
                DELETE FROM listener.turns
                    WHERE pair = p.id AND number = ANY (ARRAY(SELECT jsonb_array_elements(item->'remove')::bigint));
            END IF;
            FOR put IN SELECT jsonb_array_elements(item->'put') LOOP
                t := jsonb_populate_record(NULL::listener.turns, put);
                t.pair := p.id;
                t.revision := p.revision;
                -- The number is drawn under the pair's lock, so it is higher than any that the pair has.
                IF t.number IS NULL THEN
                    appended := nextval('listener.turn_numbers');
                    t.number := appended;
                END IF;
                INSERT INTO listener.turns SELECT t.*;
            END LOOP;
            IF item->'put' = '[]' AND NOT EXISTS (SELECT FROM listener.turns WHERE pair = p.id) THEN
                DELETE FROM listener.pairs WHERE id = p.id;
                p := NULL;
            END IF;
        END IF;
        outcome := array_append(outcome, jsonb_build_array(
            coalesce(p.conversation, 0), coalesce(p.open, false), coalesce(p.revision, 0), coalesce(appended, 0)));
    END LOOP;

    IF request ? 'clock' THEN
        UPDATE listener.clock SET turn = appended, time = request->'clock'->>'time'
            WHERE slot = (appended % 32)::integer AND turn < appended;
    END IF;
    RETURN to_jsonb(outcome);
END
$$;

-- Applies a writer's nth request, once. If it has come before, the row's lock waits for that to commit or to fail.
CREATE FUNCTION listener.write(writer uuid, n bigint, request jsonb, OUT is_new boolean, OUT answer jsonb)
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO listener.writers AS w VALUES (writer, n, NULL, now())
        ON CONFLICT (id) DO UPDATE SET nth = n, at = now() WHERE w.nth < n;
    is_new := FOUND;
    IF NOT is_new THEN
        SELECT outcome INTO answer FROM listener.writers WHERE id = writer;
        RETURN;
    END IF;
    answer := listener.apply(request);
    UPDATE listener.writers SET outcome = answer WHERE id = writer;
    IF n = 1 THEN
        DELETE FROM listener.writers
            WHERE id IN (SELECT id FROM listener.writers WHERE at < now() - interval '1 day' FOR UPDATE SKIP LOCKED);
    END IF;
END
$$;
