--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: listener; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA listener;


--
-- Name: apply(jsonb); Type: FUNCTION; Schema: listener; Owner: -
--

CREATE FUNCTION listener.apply(request jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: write(uuid, bigint, jsonb); Type: FUNCTION; Schema: listener; Owner: -
--

CREATE FUNCTION listener.write(writer uuid, n bigint, request jsonb, OUT is_new boolean, OUT answer jsonb) RETURNS record
    LANGUAGE plpgsql
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: clock; Type: TABLE; Schema: listener; Owner: -
--

CREATE TABLE listener.clock (
    slot integer NOT NULL,
    turn bigint NOT NULL,
    "time" text
);


--
-- Name: memory; Type: TABLE; Schema: listener; Owner: -
--

CREATE TABLE listener.memory (
    format text NOT NULL,
    version integer NOT NULL,
    revision bigint NOT NULL
);


--
-- Name: pairs; Type: TABLE; Schema: listener; Owner: -
--

CREATE TABLE listener.pairs (
    id bigint NOT NULL,
    npc text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    conversation bigint NOT NULL,
    open boolean NOT NULL,
    revision bigint NOT NULL
);


--
-- Name: pairs_id_seq; Type: SEQUENCE; Schema: listener; Owner: -
--

ALTER TABLE listener.pairs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME listener.pairs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: turn_numbers; Type: SEQUENCE; Schema: listener; Owner: -
--

CREATE SEQUENCE listener.turn_numbers
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: turns; Type: TABLE; Schema: listener; Owner: -
--

CREATE TABLE listener.turns (
    pair bigint NOT NULL,
    number bigint NOT NULL,
    conversation bigint NOT NULL,
    "time" text,
    witness text NOT NULL,
    who text,
    text text NOT NULL,
    reply text NOT NULL,
    source text NOT NULL,
    logic text NOT NULL,
    notes text,
    retry_key text COLLATE pg_catalog."C",
    response text,
    checksum bigint NOT NULL,
    revision bigint NOT NULL
);
ALTER TABLE ONLY listener.turns ALTER COLUMN who SET STATISTICS 0;
ALTER TABLE ONLY listener.turns ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY listener.turns ALTER COLUMN reply SET STATISTICS 0;
ALTER TABLE ONLY listener.turns ALTER COLUMN logic SET STATISTICS 0;
ALTER TABLE ONLY listener.turns ALTER COLUMN notes SET STATISTICS 0;
ALTER TABLE ONLY listener.turns ALTER COLUMN response SET STATISTICS 0;


--
-- Name: variables; Type: TABLE; Schema: listener; Owner: -
--

CREATE TABLE listener.variables (
    npc text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
ALTER TABLE ONLY listener.variables ALTER COLUMN value SET STATISTICS 0;


--
-- Name: writers; Type: TABLE; Schema: listener; Owner: -
--

CREATE TABLE listener.writers (
    id uuid NOT NULL,
    nth bigint NOT NULL,
    outcome jsonb,
    at timestamp with time zone NOT NULL
);


--
-- Data for Name: clock; Type: TABLE DATA; Schema: listener; Owner: -
--

INSERT INTO listener.clock VALUES (0, 0, NULL);
INSERT INTO listener.clock VALUES (2, 0, NULL);
INSERT INTO listener.clock VALUES (3, 0, NULL);
INSERT INTO listener.clock VALUES (4, 0, NULL);
INSERT INTO listener.clock VALUES (5, 0, NULL);
INSERT INTO listener.clock VALUES (6, 0, NULL);
INSERT INTO listener.clock VALUES (7, 0, NULL);
INSERT INTO listener.clock VALUES (8, 0, NULL);
INSERT INTO listener.clock VALUES (9, 0, NULL);
INSERT INTO listener.clock VALUES (10, 0, NULL);
INSERT INTO listener.clock VALUES (11, 0, NULL);
INSERT INTO listener.clock VALUES (12, 0, NULL);
INSERT INTO listener.clock VALUES (13, 0, NULL);
INSERT INTO listener.clock VALUES (14, 0, NULL);
INSERT INTO listener.clock VALUES (16, 0, NULL);
INSERT INTO listener.clock VALUES (17, 0, NULL);
INSERT INTO listener.clock VALUES (18, 0, NULL);
INSERT INTO listener.clock VALUES (19, 0, NULL);
INSERT INTO listener.clock VALUES (20, 0, NULL);
INSERT INTO listener.clock VALUES (21, 0, NULL);
INSERT INTO listener.clock VALUES (22, 0, NULL);
INSERT INTO listener.clock VALUES (23, 0, NULL);
INSERT INTO listener.clock VALUES (24, 0, NULL);
INSERT INTO listener.clock VALUES (25, 0, NULL);
INSERT INTO listener.clock VALUES (26, 0, NULL);
INSERT INTO listener.clock VALUES (27, 0, NULL);
INSERT INTO listener.clock VALUES (28, 0, NULL);
INSERT INTO listener.clock VALUES (29, 0, NULL);
INSERT INTO listener.clock VALUES (30, 0, NULL);
INSERT INTO listener.clock VALUES (31, 0, NULL);
INSERT INTO listener.clock VALUES (1, 1, '1925-03-10T18:00:00');
INSERT INTO listener.clock VALUES (15, 15, '1925-03-11T09:30:00');


--
-- Data for Name: memory; Type: TABLE DATA; Schema: listener; Owner: -
--

INSERT INTO listener.memory VALUES ('listener-memory', 1, 0);


--
-- Data for Name: pairs; Type: TABLE DATA; Schema: listener; Owner: -
--

INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (4, 'ferrier', 'Zoë/2 %', 1, false, 1798230592877649);
INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (2, 'ferrier', '', 0, false, 1798230592877938);
INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (5, 'rower', 'Zoë/2 %', 0, false, 1798230592878090);
INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (3, 'rower', 'fred', 0, true, 1798230592904444);
INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (6, 'teller', 'fred', 0, true, 1798230592940512);
INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (1, 'ferrier', 'fred', 1, true, 1798230592977418);
INSERT INTO listener.pairs OVERRIDING SYSTEM VALUE VALUES (7, '', 'fred', 0, true, 1798230592977530);


--
-- Data for Name: turns; Type: TABLE DATA; Schema: listener; Owner: -
--

INSERT INTO listener.turns VALUES (1, 1, 0, '1925-03-10T18:00:00', 'told', NULL, 'hello', 'The fare is three gold. Will you pay it?', 'script', '', '{"changes":[{"after":0,"key":"heart:conversation","scope":"pair"},{"after":0.4,"key":"fact:trust","scope":"pair"},{"after":0,"key":"fact:mood","scope":"pair"},{"after":1,"key":"visits:waiting","scope":"pair"},{"after":"The fare is three gold. Will you pay it?","key":"script-line","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 3344376629, 1798230592168389);
INSERT INTO listener.turns VALUES (1, 2, 0, '1925-03-10T18:00:00', 'told', NULL, 'Bill Gates authors software. Bill Gates is rich.', 'Ah, so Bill Gates is rich.', 'eliza', '(told (author.v |Bill Gates| (kind software.n)))
(told (rich.a |Bill Gates|))
(template 1073352540)', '{"changes":[{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":2,"turns_here":1,"turns_in_all":2},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 4149763037, 1798230592246526);
INSERT INTO listener.turns VALUES (1, 3, 0, '1925-03-10T18:00:00', 'told', NULL, 'I have a dog called Rex.', 'Tell me about Rex.', 'eliza', '(thing dog-1 (a dog.n (named "Rex")))
(told (have.v :player dog-1))
(template 4134657295)', '{"arrival":true,"changes":[{"after":0.418,"before":0.4,"key":"fact:trust","scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":3,"turns_here":2,"turns_in_all":3},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":2,"turns_here":1,"turns_in_all":2},"key":"script","scope":"pair"}],"context":{"place":"jetty"}}', NULL, NULL, 1266073389, 1798230592280467);
INSERT INTO listener.turns VALUES (1, 4, 0, '1925-03-10T18:00:00', 'told', NULL, 'here is your money', 'You have 7 gold left. Welcome aboard.', 'script', '', '{"changes":[{"after":true,"key":"fact:paid","scope":"player"},{"after":7,"key":"fact:gold","scope":"player"},{"after":1,"key":"visits:aboard","scope":"pair"},{"after":"Welcome aboard.","before":"The fare is three gold. Will you pay it?","key":"script-line","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":4,"turns_here":0,"turns_in_all":4},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":3,"turns_here":2,"turns_in_all":3},"key":"script","scope":"pair"}],"events":["cast_off","fare_paid"]}', 'pay', '{"asked":"","changes":{"gold":7,"paid":true},"conflicts":[],"emotion":"neutral","events":["cast_off","fare_paid"],"evidence":[],"feelings":{"arousal":0.0,"mood":0.0,"trust":0.418,"valence":0.0},"learned":[],"lines":["ferrier-1e94e609","ferrier-0a0b7bc6"],"options":[],"reply":"You have 7 gold left. Welcome aboard.","situation":{"changed":false,"likeness":1.0,"visits":[]},"source":"script","state":"aboard","turn":0}', 2566415684, 1798230592350025);
INSERT INTO listener.turns VALUES (1, 5, 0, '1925-03-10T18:00:00', 'told', NULL, 'stow the barrel', 'Stowed.', 'script', '(command (bare (stow.v :npc (the barrel.n))))', '{"changes":[{"after":["the barrel"],"key":"fact:cargo","quotes":true,"scope":"player"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":5,"turns_here":1,"turns_in_all":5},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":4,"turns_here":0,"turns_in_all":4},"key":"script","scope":"pair"}]}', NULL, NULL, 4288163671, 1798230592411639);
INSERT INTO listener.turns VALUES (1, 6, 0, '1925-03-10T18:00:00', 'told', NULL, 'Who built the ferry?', 'The ferry was built by the monks of Skarn.', 'lore', '(question (past (build.v ?who (the ferry.n))))
(charge 7)
(template 1521466815)', '{"changes":[{"after":0.024,"key":"heart:valence","scope":"pair"},{"after":0.048,"key":"heart:arousal","scope":"pair"},{"after":0.006,"before":0,"key":"fact:mood","scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":6,"turns_here":2,"turns_in_all":6},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":5,"turns_here":1,"turns_in_all":5},"key":"script","scope":"pair"}],"felt":["curiosity",4,8]}', NULL, NULL, 2928098778, 1798230592455942);
INSERT INTO listener.turns VALUES (1, 7, 0, '1925-03-10T18:00:00', 'told', NULL, 'is there a ford?', 'There is a ford below the willows.', 'script', '(question (be.v (a ford.n)))
(charge 7)', '{"changes":[{"after":0.033,"before":0.024,"key":"heart:valence","scope":"pair"},{"after":0.067,"before":0.048,"key":"heart:arousal","scope":"pair"},{"after":1,"key":"secret:ford","scope":"pair"},{"after":true,"key":"fact:ford","scope":"player"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":7,"turns_here":3,"turns_in_all":7},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":6,"turns_here":2,"turns_in_all":6},"key":"script","scope":"pair"}],"felt":["curiosity",4,8]}', NULL, NULL, 2493869065, 1798230592491706);
INSERT INTO listener.turns VALUES (1, 8, 0, '1925-03-10T18:00:00', 'told', NULL, 'I stole a horse.', 'I wonder: why did you steal the horse?', 'eliza', '(thing horse-1 (a horse.n))
(told (past (steal.v :player horse-1)))
(asked (past (asking (steal.v :player horse-1) ?why)))
(raised (past (asking (steal.v :player horse-1) ?why)))
(template 1797080079)', '{"changes":[{"after":0.026,"before":0.033,"key":"heart:valence","scope":"pair"},{"after":0.054,"before":0.067,"key":"heart:arousal","scope":"pair"},{"after":0.436,"before":0.418,"key":"fact:trust","scope":"pair"},{"after":0,"before":0.006,"key":"fact:mood","scope":"pair"},{"after":{"aside":true,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":8,"turns_here":4,"turns_in_all":8},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":7,"turns_here":3,"turns_in_all":7},"key":"script","scope":"pair"}],"confidential":true}', NULL, NULL, 4006039709, 1798230592519019);
INSERT INTO listener.turns VALUES (1, 9, 0, '1925-03-10T18:00:00', 'told', NULL, 'I don''t like cats. I love the sea.', 'What''s the best thing about the sea?', 'eliza', '(thing sea-1 (the sea.n))
(told (not (like.v :player (kind cat.n plural))))
(told (love.v :player sea-1))
(charge 16)
(template 1522698905)', '{"changes":[{"after":0.112,"before":0.026,"key":"heart:valence","scope":"pair"},{"after":0.118,"before":0.054,"key":"heart:arousal","scope":"pair"},{"after":0.453,"before":0.436,"key":"fact:trust","scope":"pair"},{"after":0.027,"before":0,"key":"fact:mood","scope":"pair"},{"after":{"aside":true,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":9,"turns_here":5,"turns_in_all":9},"before":{"aside":true,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":8,"turns_here":4,"turns_in_all":8},"key":"script","scope":"pair"}],"felt":["love",17,16]}', NULL, NULL, 2499401579, 1798230592547280);
INSERT INTO listener.turns VALUES (1, 10, 0, '1925-03-10T18:00:00', 'told', NULL, 'I am a baker.', 'Interesting that you are a baker.', 'eliza', '(told (be.v :player (a baker.n)))
(template 3275602832)', '{"changes":[{"after":0.09,"before":0.112,"key":"heart:valence","scope":"pair"},{"after":0.094,"before":0.118,"key":"heart:arousal","scope":"pair"},{"after":0.47,"before":0.453,"key":"fact:trust","scope":"pair"},{"after":0,"before":0.027,"key":"fact:mood","scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":10,"turns_here":6,"turns_in_all":10},"before":{"aside":true,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":9,"turns_here":5,"turns_in_all":9},"key":"script","scope":"pair"}]}', NULL, NULL, 3690621242, 1798230592561754);
INSERT INTO listener.turns VALUES (1, 11, 0, '1925-03-10T18:00:00', 'told', NULL, 'Actually, I am not a baker.', 'All right, so you are not a baker.', 'conflict', '(told (not (be.v :player (a baker.n))))
(evidence 10)
(template 1669152051)', '{"changes":[{"after":0.072,"before":0.09,"key":"heart:valence","scope":"pair"},{"after":0.075,"before":0.094,"key":"heart:arousal","scope":"pair"},{"after":0.487,"before":0.47,"key":"fact:trust","scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":11,"turns_here":7,"turns_in_all":11},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":10,"turns_here":6,"turns_in_all":10},"key":"script","scope":"pair"}]}', NULL, NULL, 3600610118, 1798230592591151);
INSERT INTO listener.turns VALUES (1, 12, 0, '1925-03-10T18:00:00', 'seen', NULL, 'The miller raised the toll, and my children starved.', '', '', '(thing miller-1 (the miller.n))
(thing toll-1 (the toll.n))
(thing child-1 (the child.n plural (owner :npc)))
(told (past (raise.v miller-1 toll-1)))
(told (past (starve.v child-1)))', NULL, NULL, NULL, 2617154173, 1798230592613092);
INSERT INTO listener.turns VALUES (1, 13, 0, '1925-03-10T18:00:00', 'overheard', 'Maud', 'Mira has a ring.', '', '', '(thing ring-1 (a ring.n))
(told (have.v Mira ring-1))', NULL, NULL, NULL, 1794912568, 1798230592624036);
INSERT INTO listener.turns VALUES (1, 14, 0, '1925-03-10T18:00:00', 'seen', NULL, 'A bell rings.', 'That is my bell.', 'script', '', '{"changes":[{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":12,"turns_here":8,"turns_in_all":12},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":11,"turns_here":7,"turns_in_all":11},"key":"script","scope":"pair"}],"occasion":"bell"}', NULL, NULL, 1493391323, 1798230592639397);
INSERT INTO listener.turns VALUES (2, 2, 0, '1925-03-10T18:00:00', 'story', 'fred', 'Bill Gates authors software. Bill Gates is rich.', '', '', '(told (author.v |Bill Gates| (kind software.n)))
(told (rich.a |Bill Gates|))', NULL, NULL, NULL, 3624958062, 1798230592646989);
INSERT INTO listener.turns VALUES (2, 3, 0, '1925-03-10T18:00:00', 'story', 'fred', 'I have a dog called Rex.', '', '', '(thing dog-1 (a dog.n (named "Rex")))
(told (have.v Fred dog-1))', NULL, NULL, NULL, 1002771408, 1798230592646989);
INSERT INTO listener.turns VALUES (2, 9, 0, '1925-03-10T18:00:00', 'story', 'fred', 'I don''t like cats. I love the sea.', '', '', '(thing sea-1 (the sea.n))
(told (not (like.v Fred (kind cat.n plural))))
(told (love.v Fred sea-1))', NULL, NULL, NULL, 1861810343, 1798230592646989);
INSERT INTO listener.turns VALUES (2, 10, 0, '1925-03-10T18:00:00', 'story', 'fred', 'I am a baker.', '', '', '(told (be.v Fred (a baker.n)))', NULL, NULL, NULL, 4084494178, 1798230592646989);
INSERT INTO listener.turns VALUES (2, 11, 0, '1925-03-10T18:00:00', 'story', 'fred', 'Actually, I am not a baker.', '', '', '(told (not (be.v Fred (a baker.n))))', NULL, NULL, NULL, 1118116183, 1798230592646989);
INSERT INTO listener.turns VALUES (3, 1, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'hello', '', '', '', NULL, NULL, NULL, 2879751814, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 2, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'Bill Gates authors software. Bill Gates is rich.', '', '', '(told (author.v |Bill Gates| (kind software.n)))
(told (rich.a |Bill Gates|))', NULL, NULL, NULL, 1398238314, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 3, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'I have a dog called Rex.', '', '', '(thing dog-1 (a dog.n (named "Rex")))
(told (have.v :player dog-1))', NULL, NULL, NULL, 650232438, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 4, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'here is your money', '', '', '', NULL, NULL, NULL, 3664947599, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 5, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'stow the barrel', '', '', '', NULL, NULL, NULL, 3840579360, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 6, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'Who built the ferry?', '', '', '', NULL, NULL, NULL, 2083587004, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 7, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'is there a ford?', '', '', '', NULL, NULL, NULL, 2201326742, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 9, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'I don''t like cats. I love the sea.', '', '', '(thing sea-1 (the sea.n))
(told (not (like.v :player (kind cat.n plural))))
(told (love.v :player sea-1))', NULL, NULL, NULL, 1305530467, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 10, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'I am a baker.', '', '', '(told (be.v :player (a baker.n)))', NULL, NULL, NULL, 3317517357, 1798230592647204);
INSERT INTO listener.turns VALUES (3, 11, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'Actually, I am not a baker.', '', '', '(told (not (be.v :player (a baker.n))))', NULL, NULL, NULL, 4205018587, 1798230592647204);
INSERT INTO listener.turns VALUES (1, 15, 1, '1925-03-11T09:30:00', 'told', NULL, 'hello again', 'Back again? Hello again. Last time, you told me that you stole a horse. How are things now?', 'thread', '(raised (thread (past (steal.v :player horse-1))))
(evidence 8)
(template 920287028)', '{"arrival":true,"changes":[{"after":0.029,"before":0.072,"key":"heart:valence","scope":"pair"},{"after":0.03,"before":0.075,"key":"heart:arousal","scope":"pair"},{"after":1,"before":0,"key":"heart:conversation","scope":"pair"},{"after":{"aside":true,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":1,"turns_here":9,"turns_in_all":13},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":12,"turns_here":8,"turns_in_all":12},"key":"script","scope":"pair"}]}', NULL, NULL, 3005433602, 1798230592655445);
INSERT INTO listener.turns VALUES (1, 16, 1, '1925-03-11T09:30:00', 'told', NULL, 'Richard Stallman writes software.', 'Is Richard Stallman rich?', 'analogy', '(told (write.v |Richard Stallman| (kind software.n)))
(asked (rich.a |Richard Stallman|))
(raised (rich.a |Richard Stallman|))
(evidence 2)
(template 2634070827)', '{"changes":[{"before":0.029,"key":"heart:valence","scope":"pair"},{"after":0.024,"before":0.03,"key":"heart:arousal","scope":"pair"},{"after":{"aside":true,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":2,"turns_here":10,"turns_in_all":14},"before":{"aside":true,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":1,"turns_here":9,"turns_in_all":13},"key":"script","scope":"pair"}]}', NULL, NULL, 2930250812, 1798230592669358);
INSERT INTO listener.turns VALUES (1, 17, 1, '1925-03-11T09:30:00', 'told', NULL, 'no', 'Good to know that Richard Stallman is not rich.', 'eliza', '(told (not (rich.a |Richard Stallman|)))
(answers)
(charge 17)
(template 422000363)', '{"changes":[{"after":-0.107,"key":"heart:valence","scope":"pair"},{"after":0.057,"before":0.024,"key":"heart:arousal","scope":"pair"},{"after":-0.029,"before":0,"key":"fact:mood","scope":"pair"},{"after":{"aside":false,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":3,"turns_here":11,"turns_in_all":15},"before":{"aside":true,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":2,"turns_here":10,"turns_in_all":14},"key":"script","scope":"pair"}],"felt":["disapproval",-18,8]}', NULL, NULL, 1757364267, 1798230592689752);
INSERT INTO listener.turns VALUES (1, 18, 1, '1925-03-11T09:30:00', 'told', NULL, 'Do I have an animal?', 'Yes, you have a dog named Rex.', 'answer', '(question (have.v :player (a animal.n)))
(charge 7)
(evidence 3)
(template 4140161188)', '{"changes":[{"after":-0.019,"before":-0.107,"key":"heart:valence","scope":"pair"},{"after":0.07,"before":0.057,"key":"heart:arousal","scope":"pair"},{"after":0.006,"before":-0.029,"key":"fact:mood","scope":"pair"},{"after":{"aside":false,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":4,"turns_here":12,"turns_in_all":16},"before":{"aside":false,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":3,"turns_here":11,"turns_in_all":15},"key":"script","scope":"pair"}],"felt":["curiosity",4,8]}', NULL, NULL, 1066618195, 1798230592718561);
INSERT INTO listener.turns VALUES (2, 21, 0, '1925-03-11T09:30:00', 'story', 'Zoë/2 %', 'A wolf killed my sheep.', '', '', '(thing wolf-1 (a wolf.n))
(thing sheep-1 (the sheep.n (owner |Zoë/2 %|)))
(told (past (kill.v wolf-1 sheep-1)))', NULL, NULL, NULL, 809075005, 1798230592877938);
INSERT INTO listener.turns VALUES (4, 20, 0, '1925-03-11T09:30:00', 'told', NULL, 'good morning', 'The fare is three gold. Will you pay it?', 'script', '', '{"changes":[{"after":0,"key":"heart:conversation","scope":"pair"},{"after":0.4,"key":"fact:trust","scope":"pair"},{"after":0,"key":"fact:mood","scope":"pair"},{"after":1,"key":"visits:waiting","scope":"pair"},{"after":"The fare is three gold. Will you pay it?","key":"script-line","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 1789831729, 1798230592792356);
INSERT INTO listener.turns VALUES (4, 21, 0, '1925-03-11T09:30:00', 'told', NULL, 'A wolf killed my sheep.', 'That sounds unpleasant.', 'eliza', '(thing wolf-1 (a wolf.n))
(thing sheep-1 (the sheep.n (owner :player)))
(told (past (kill.v wolf-1 sheep-1)))
(template 560246322)', '{"changes":[{"after":0.418,"before":0.4,"key":"fact:trust","scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":2,"turns_here":1,"turns_in_all":2},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 901323803, 1798230592812618);
INSERT INTO listener.turns VALUES (2, 23, 0, '1925-03-11T09:30:00', 'story', 'Zoë/2 %', 'I hate rain.', '', '', '(told (hate.v |Zoë/2 %| (kind rain.n)))', NULL, NULL, NULL, 1312300347, 1798230592877938);
INSERT INTO listener.turns VALUES (4, 23, 0, '1925-03-11T09:30:00', 'told', NULL, 'I hate rain.', 'I''ll pretend that I didn''t hear that.', 'eliza', '(told (hate.v :player (kind rain.n)))
(charge 57)
(template 84887543)', '{"aside":true,"changes":[{"after":-0.306,"key":"heart:valence","scope":"pair"},{"after":0.342,"key":"heart:arousal","scope":"pair"},{"after":0.453,"before":0.436,"key":"fact:trust","scope":"pair"},{"after":-0.083,"before":0,"key":"fact:mood","scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":4,"turns_here":3,"turns_in_all":4},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":3,"turns_here":2,"turns_in_all":3},"key":"script","scope":"pair"}],"felt":["anger",-51,57]}', NULL, NULL, 2782467864, 1798230592862273);
INSERT INTO listener.turns VALUES (5, 20, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'good morning', '', '', '', NULL, NULL, NULL, 2802070088, 1798230592878090);
INSERT INTO listener.turns VALUES (5, 21, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'A wolf killed my sheep.', '', '', '(thing wolf-1 (a wolf.n))
(thing sheep-1 (the sheep.n (owner :player)))
(told (past (kill.v wolf-1 sheep-1)))', NULL, NULL, NULL, 1549681590, 1798230592878090);
INSERT INTO listener.turns VALUES (5, 23, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'I hate rain.', '', '', '(told (hate.v :player (kind rain.n)))', NULL, NULL, NULL, 4237438802, 1798230592878090);
INSERT INTO listener.turns VALUES (3, 24, 0, '1925-03-11T09:30:00', 'told', NULL, 'hello', 'Will you fetch the oars?', 'script', '', '{"changes":[{"after":"Will you fetch the oars?","key":"script-line","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"fetch","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 362640258, 1798230592888913);
INSERT INTO listener.turns VALUES (3, 25, 0, '1925-03-11T09:30:00', 'told', NULL, 'yeah sure lol', 'Now we can row.', 'script', '(charge 55)', '{"changes":[{"after":0.334,"key":"heart:valence","scope":"pair"},{"after":0.167,"key":"heart:arousal","scope":"pair"},{"after":0,"key":"heart:conversation","scope":"pair"},{"after":true,"key":"fact:oars","scope":"player"},{"after":1,"key":"visits:fetch","scope":"pair"},{"after":"Now we can row.","before":"Will you fetch the oars?","key":"script-line","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"is_over":true,"pressure":0.0,"state":"done","trail":["fetch"],"turns":2,"turns_here":0,"turns_in_all":2},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"fetch","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}],"events":["fetched"],"felt":["amusement",56,28]}', NULL, NULL, 284791929, 1798230592904444);
INSERT INTO listener.turns VALUES (6, 1, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'hello', '', '', '', NULL, NULL, NULL, 2879751814, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 2, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'Bill Gates authors software. Bill Gates is rich.', '', '', '(told (author.v |Bill Gates| (kind software.n)))
(told (rich.a |Bill Gates|))', NULL, NULL, NULL, 1398238314, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 3, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'I have a dog called Rex.', '', '', '(thing dog-1 (a dog.n (named "Rex")))
(told (have.v :player dog-1))', NULL, NULL, NULL, 650232438, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 4, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'here is your money', '', '', '', NULL, NULL, NULL, 3664947599, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 5, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'stow the barrel', '', '', '', NULL, NULL, NULL, 3840579360, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 6, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'Who built the ferry?', '', '', '', NULL, NULL, NULL, 2083587004, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 7, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'is there a ford?', '', '', '', NULL, NULL, NULL, 2201326742, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 9, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'I don''t like cats. I love the sea.', '', '', '(thing sea-1 (the sea.n))
(told (not (like.v :player (kind cat.n plural))))
(told (love.v :player sea-1))', NULL, NULL, NULL, 1305530467, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 10, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'I am a baker.', '', '', '(told (be.v :player (a baker.n)))', NULL, NULL, NULL, 3317517357, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 11, 0, '1925-03-10T18:00:00', 'passed', 'ferrier', 'Actually, I am not a baker.', '', '', '(told (not (be.v :player (a baker.n))))', NULL, NULL, NULL, 4205018587, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 15, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'hello again', '', '', '', NULL, NULL, NULL, 711621157, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 16, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'Richard Stallman writes software.', '', '', '(told (write.v |Richard Stallman| (kind software.n)))', NULL, NULL, NULL, 1050701105, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 17, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'no', '', '', '(told (not (rich.a |Richard Stallman|)))', NULL, NULL, NULL, 1053871557, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 18, 0, '1925-03-11T09:30:00', 'passed', 'ferrier', 'Do I have an animal?', '', '', '', NULL, NULL, NULL, 3587083468, 1798230592910948);
INSERT INTO listener.turns VALUES (6, 26, 0, '1925-03-11T09:30:00', 'told', NULL, 'hello', 'How shall the tale end?', 'script', '', '{"changes":[{"after":1,"key":"visits:opening","scope":"pair"},{"after":"How shall the tale end?","key":"script-line","quotes":true,"scope":"pair"},{"after":[2224439776],"key":"script-offers","scope":"pair"},{"after":[{"line":"We get home.","shown":"We get home.","step":"2238f1e5"},{"line":"What do you know about Pike?","shown":"What do you know about Pike?"},{"line":"What do you remember?","shown":"What do you remember?"}],"key":"script-options","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"pressure":0.0,"state":"opening","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 3264414867, 1798230592916341);
INSERT INTO listener.turns VALUES (6, 27, 0, '1925-03-11T09:30:00', 'told', NULL, 'We get home.', 'Listen well.

The bank is steep.', 'script', '', '{"changes":[{"after":1,"key":"visits:bank","scope":"pair"},{"after":"The bank is steep.","before":"How shall the tale end?","key":"script-line","quotes":true,"scope":"pair"},{"after":[2224439776,425583369],"before":[2224439776],"key":"script-offers","scope":"pair"},{"after":[{"line":"Climb it.","shown":"Climb it.","step":"5c7ae1cf"},{"line":"Find the stairs.","shown":"Find the stairs.","step":"d9578709"},{"line":"Use the rope.","shown":"Use the rope.","step":"26a89e59"}],"before":[{"line":"We get home.","shown":"We get home.","step":"2238f1e5"},{"line":"What do you know about Pike?","shown":"What do you know about Pike?"},{"line":"What do you remember?","shown":"What do you remember?"}],"key":"script-options","quotes":true,"scope":"pair"},{"after":{"aside":false,"conversation":0,"ending":"home","pressure":0.0,"safe":["5c7ae1cf","d9578709","26a89e59"],"state":"bank","trail":["opening"],"turns":2,"turns_here":0,"turns_in_all":2},"before":{"aside":false,"conversation":0,"pressure":0.0,"state":"opening","trail":[],"turns":1,"turns_here":0,"turns_in_all":1},"key":"script","scope":"pair"}]}', NULL, NULL, 4137484863, 1798230592940512);
INSERT INTO listener.turns VALUES (7, 28, 0, '1925-03-11T09:30:00', 'announced', NULL, 'I will lower the toll.', '', '', '(thing toll-1 (the toll.n))
(told (will.m (lower.v :player toll-1)))', '{"audience":["ferrier","rower"],"changes":[{"after":1,"key":"speeches","scope":"player"}]}', NULL, NULL, 3248136123, 1798230592972014);
INSERT INTO listener.turns VALUES (1, 28, 1, '1925-03-11T09:30:00', 'announced', NULL, 'I will lower the toll.', '', '', '(thing toll-1 (the toll.n))
(told (will.m (lower.v :player toll-1)))', NULL, NULL, NULL, 93081222, 1798230592977418);


--
-- Data for Name: variables; Type: TABLE DATA; Schema: listener; Owner: -
--

INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'heart:conversation', '0');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'visits:waiting', '1');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'visits:waiting', '1');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'script-line', '"The fare is three gold. Will you pay it?"');
INSERT INTO listener.variables VALUES ('rower', 'fred', 'heart:valence', '0.334');
INSERT INTO listener.variables VALUES ('rower', 'fred', 'heart:arousal', '0.167');
INSERT INTO listener.variables VALUES ('rower', 'fred', 'heart:conversation', '0');
INSERT INTO listener.variables VALUES ('', 'fred', 'fact:paid', 'true');
INSERT INTO listener.variables VALUES ('', 'fred', 'fact:gold', '7');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'visits:aboard', '1');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'script-line', '"Welcome aboard."');
INSERT INTO listener.variables VALUES ('', 'fred', 'fact:oars', 'true');
INSERT INTO listener.variables VALUES ('', 'fred', 'fact:cargo', '["the barrel"]');
INSERT INTO listener.variables VALUES ('rower', 'fred', 'visits:fetch', '1');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'heart:valence', '-0.306');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'heart:arousal', '0.342');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'fact:trust', '0.453');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'fact:mood', '-0.083');
INSERT INTO listener.variables VALUES ('ferrier', 'Zoë/2 %', 'script', '{"aside":false,"conversation":0,"pressure":0.0,"state":"waiting","trail":[],"turns":4,"turns_here":3,"turns_in_all":4}');
INSERT INTO listener.variables VALUES ('rower', 'fred', 'script-line', '"Now we can row."');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'secret:ford', '1');
INSERT INTO listener.variables VALUES ('', 'fred', 'fact:ford', 'true');
INSERT INTO listener.variables VALUES ('rower', 'fred', 'script', '{"aside":false,"conversation":0,"is_over":true,"pressure":0.0,"state":"done","trail":["fetch"],"turns":2,"turns_here":0,"turns_in_all":2}');
INSERT INTO listener.variables VALUES ('teller', 'fred', 'visits:opening', '1');
INSERT INTO listener.variables VALUES ('teller', 'fred', 'visits:bank', '1');
INSERT INTO listener.variables VALUES ('teller', 'fred', 'script-line', '"The bank is steep."');
INSERT INTO listener.variables VALUES ('teller', 'fred', 'script-offers', '[2224439776,425583369]');
INSERT INTO listener.variables VALUES ('teller', 'fred', 'script-options', '[{"line":"Climb it.","shown":"Climb it.","step":"5c7ae1cf"},{"line":"Find the stairs.","shown":"Find the stairs.","step":"d9578709"},{"line":"Use the rope.","shown":"Use the rope.","step":"26a89e59"}]');
INSERT INTO listener.variables VALUES ('teller', 'fred', 'script', '{"aside":false,"conversation":0,"ending":"home","pressure":0.0,"safe":["5c7ae1cf","d9578709","26a89e59"],"state":"bank","trail":["opening"],"turns":2,"turns_here":0,"turns_in_all":2}');
INSERT INTO listener.variables VALUES ('', 'fred', 'speeches', '1');
INSERT INTO listener.variables VALUES ('', '', 'fact:flood', 'true');
INSERT INTO listener.variables VALUES ('', 'Zoë/2 %', 'fact:gold', '12.5');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'speeches-heard', '[1,28]');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'heart:conversation', '1');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'heart:valence', '-0.019');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'heart:arousal', '0.07');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'fact:trust', '0.487');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'fact:mood', '0.006');
INSERT INTO listener.variables VALUES ('ferrier', 'fred', 'script', '{"aside":false,"conversation":1,"pressure":0.0,"state":"aboard","trail":["waiting"],"turns":4,"turns_here":12,"turns_in_all":16}');


--
-- Data for Name: writers; Type: TABLE DATA; Schema: listener; Owner: -
--

INSERT INTO listener.writers VALUES ('1aebd49c-70bd-44e8-ad3d-9e3791955e92', 36, '[[1, true, 1798230592977418, 0], [0, true, 1798230592977530, 0]]', '2026-12-25 20:29:52.977151+00');


--
-- Name: pairs_id_seq; Type: SEQUENCE SET; Schema: listener; Owner: -
--

SELECT pg_catalog.setval('listener.pairs_id_seq', 7, true);


--
-- Name: turn_numbers; Type: SEQUENCE SET; Schema: listener; Owner: -
--

SELECT pg_catalog.setval('listener.turn_numbers', 28, true);


--
-- Name: clock clock_pkey; Type: CONSTRAINT; Schema: listener; Owner: -
--

ALTER TABLE ONLY listener.clock
    ADD CONSTRAINT clock_pkey PRIMARY KEY (slot);


--
-- Name: pairs pairs_pkey; Type: CONSTRAINT; Schema: listener; Owner: -
--

ALTER TABLE ONLY listener.pairs
    ADD CONSTRAINT pairs_pkey PRIMARY KEY (id);


--
-- Name: pairs pairs_player_npc_key; Type: CONSTRAINT; Schema: listener; Owner: -
--

ALTER TABLE ONLY listener.pairs
    ADD CONSTRAINT pairs_player_npc_key UNIQUE (player, npc);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: listener; Owner: -
--

ALTER TABLE ONLY listener.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (pair, number);


--
-- Name: writers writers_pkey; Type: CONSTRAINT; Schema: listener; Owner: -
--

ALTER TABLE ONLY listener.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (id);


--
-- Name: turns_by_retry_key; Type: INDEX; Schema: listener; Owner: -
--

CREATE UNIQUE INDEX turns_by_retry_key ON listener.turns USING btree (pair, retry_key) WHERE (retry_key IS NOT NULL);


--
-- Name: variables_by_owner; Type: INDEX; Schema: listener; Owner: -
--

CREATE INDEX variables_by_owner ON listener.variables USING btree (npc, player);


--
-- PostgreSQL database dump complete
--


