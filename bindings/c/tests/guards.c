/* What the library does when it is misused, or used from several threads. Run it in an empty folder. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "listener.h"

#define PAIR "\"npc\":\"wub\",\"player\":\"fred\""
#define SAY(text) "{\"op\":\"say\"," PAIR ",\"text\":\"" text "\"}"
#define HISTORY "{\"op\":\"history\"," PAIR "}"
#define GAME "{\"op\":\"game\"}"

#define CHECK(condition) check(condition, #condition, "false", __LINE__)
#define EXPECT(response, part) expect(response, part, __LINE__)

enum { THREADS = 4, LINES = 3, SMALL_STACK = 128 * 1024 };

static void check(int holds, const char *wanted, const char *found, int line) {
    if (!holds) {
        fprintf(stderr, "guards.c:%d: expected %s\nfound %s\n", line, wanted, found);
        exit(EXIT_FAILURE);
    }
}

static void expect(char *response, const char *part, int line) {
    check(response && strstr(response, part), part, response ? response : "NULL", line);
    listener_free(response);
}

static listener_engine *open_engine(const char *settings) {
    char stale[] = "stale";
    char *error = stale;
    listener_engine *engine = listener_open(settings, &error);
    check(engine && !error, "an engine", error ? error : "NULL", __LINE__);
    return engine;
}

static char *refusal(const char *settings) {
    char *error = NULL;
    check(!listener_open(settings, &error), "a refusal", settings ? settings : "NULL", __LINE__);
    return error;
}

static char *await(listener_engine *engine, listener_ticket ticket) {
    const struct timespec pause = {0, 1000000};
    char *response;
    while (!(response = listener_poll(engine, ticket))) {
        nanosleep(&pause, NULL);
    }
    return response;
}

static int count(char *response, const char *part) {
    int found = 0;
    for (const char *at = strstr(response, part); at; at = strstr(at + 1, part)) {
        found++;
    }
    listener_free(response);
    return found;
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    CHECK(file != NULL);
    fputs(text, file);
    fclose(file);
}

static void bad_settings_are_refused_with_the_cause(void) {
    CHECK(!listener_open(NULL, NULL));
    EXPECT(refusal(NULL), "`settings` is a null pointer");
    EXPECT(refusal(""), "must be a JSON object");
    EXPECT(refusal("[\"trader\"]"), "must be a JSON object");
    EXPECT(refusal("{\"game\":"), "not valid JSON");
    EXPECT(refusal("{} {}"), "not valid JSON");
    EXPECT(refusal("{\"game\":\"caf\xe9\"}"), "not valid UTF-8, at byte 13");
    EXPECT(refusal("{\"memroy\":\"a.db\"}"), "unknown field `memroy`");
    EXPECT(refusal("{\"seed\":1,\"seed\":2}"), "duplicate field `seed`");
    EXPECT(refusal("{\"seed\":-1}"), "`seed`: invalid value");
    EXPECT(refusal("{\"threads\":0}"), "`threads` must be from 1 to 256");
    EXPECT(refusal("{\"game\":\"tradr\"}"), "\"code\":\"not_found\"");
    EXPECT(refusal("{\"game\":\"trader\",\"game_folder\":\".\"}"), "only one of");
    EXPECT(refusal("{\"game_folder\":\"nowhere\"}"), "nowhere");
    EXPECT(refusal("{\"game_files\":{}}"), "game.yaml");
    EXPECT(refusal("{\"game_files\":{\"game.yaml\":\"name: x\\nnpcs: 3\"}}"), "game_files/game.yaml:2");
    EXPECT(refusal("{\"game_files\":{\"game.yaml\":[256]}}"), "`game_files.game.yaml[0]`");
    EXPECT(refusal("{\"game_files\":{\"res://game.yaml\":\"\"}}"), "not a path within");
    EXPECT(refusal("{\"game_files\":{\"./a.txt\":\"\",\"A.txt\":\"\"}}"), "is there twice");
    EXPECT(refusal("{\"memory\":\"\"}"), "`memory` is empty");
    EXPECT(refusal("{\"memory\":\"user://memory.db\"}"), "cannot be a user:// address");
    EXPECT(refusal("{\"memory\":\"postgres:/mistyped\"}"), "postgres://");
    EXPECT(refusal("{\"llm\":{}}"), "missing field `url`");
    EXPECT(refusal("{\"llm\":{\"url\":\"\",\"tempo\":1}}"), "unknown field `tempo`");
    EXPECT(refusal("{\"llm\":{\"url\":\"\",\"timeout\":-1}}"), "`llm.timeout`");
    EXPECT(refusal("{\"llm\":{\"url\":\"\"}}"), "URL");
    EXPECT(refusal("{\"packs\":[\"missing.pack\"]}"), "cannot read missing.pack");
    write_file("notes.txt", "This is neither a memory nor a pack, though it is long enough to be taken for one.");
    EXPECT(refusal("{\"packs\":[\"notes.txt\"]}"), "\"code\":\"bad_game\"");
    EXPECT(refusal("{\"memory\":\"notes.txt\"}"), "\"code\":\"storage\"");
}

static void expect_game(const char *settings, const char *part) {
    listener_engine *engine = open_engine(settings);
    EXPECT(listener_request(engine, GAME), part);
    listener_close(engine);
}

static void a_game_comes_by_name_folder_or_files(void) {
    expect_game("\xef\xbb\xbf {\"game\":\"trader\",\"memory\":null}\r\n", "\"name\":\"trader\"");
    write_file("game.yaml", "name: on-disk");
    expect_game("{\"game_folder\":\".\"}", "\"name\":\"on-disk\"");
    /* The bytes are "name: \xe9" in Latin-1. */
    expect_game("{\"game_files\":{\"./Game.yaml\":\"npcs: {ann: cast/ann.yaml}\","
                "\"cast\\\\ann.yaml\":[110,97,109,101,58,32,233]}}",
                "\"name\":\"\xc3\xa9\"");
}

static void bad_requests_change_nothing(listener_engine *engine) {
    EXPECT(listener_request(engine, NULL), "`request` is a null pointer");
    EXPECT(listener_request(engine, ""), "not valid JSON");
    EXPECT(listener_request(engine, SAY("caf\xe9")), "not valid UTF-8");
    EXPECT(await(engine, listener_submit(engine, SAY("caf\xe9"))), "not valid UTF-8");
    EXPECT(await(engine, listener_submit(engine, NULL)), "nothing was queued");
    EXPECT(listener_request(engine, HISTORY), "{\"turns\":[]}");
}

static void a_response_is_whole_and_the_callers_own(listener_engine *engine) {
    EXPECT(listener_request(engine, "{\"op\":\"game\",\"id\":\"a\\u0000b\"}"), "\"id\":\"a\\u0000b\"");
    char *response = listener_request(engine, GAME);
    response[1] = '\0';
    listener_free(response);
    listener_free(NULL);
}

static void a_ticket_is_good_once_and_for_one_engine(listener_engine *engine) {
    listener_engine *other = open_engine("{}");
    const listener_ticket others = listener_submit(other, GAME), own = listener_submit(engine, GAME);
    EXPECT(listener_poll(engine, others), "is not this engine's");
    EXPECT(await(engine, own), "\"npcs\":[]");
    EXPECT(listener_poll(engine, own), "is spent");

    listener_close(other);
    listener_close(other);
    listener_close(NULL);
    EXPECT(listener_poll(other, others), "has been closed");
    EXPECT(listener_request(other, GAME), "has been closed");
    EXPECT(listener_request(NULL, GAME), "is null");
    CHECK(listener_submit(other, GAME) == 0);
}

static void a_request_waits_for_those_submitted_before_it(listener_engine *engine) {
    listener_submit(engine, SAY("I live in Leeds."));
    listener_submit(engine, SAY("I live in York."));
    EXPECT(listener_request(engine, SAY("Where do I live?")), "\"answer\":[\"York\"]");
    listener_submit(engine, SAY("I bought a zither."));
    EXPECT(listener_request(engine, "{\"op\":\"save\"}"), "zither");
}

typedef struct {
    listener_engine *engine;
    pthread_barrier_t *under_way;
    int answered;
} talker;

/* Talks until the engine is closed. */
static void *talk(void *argument) {
    talker *self = argument;
    for (;;) {
        char *response = listener_request(self->engine, SAY("hello"));
        if (!strstr(response, "\"reply\"")) {
            EXPECT(response, "has been closed");
            return NULL;
        }
        listener_free(response);
        if (++self->answered == LINES) {
            pthread_barrier_wait(self->under_way);
        }
    }
}

static void closing_under_other_threads_loses_no_turn(void) {
    const char *settings = "{\"memory\":\"threads.db\",\"threads\":3}";
    listener_engine *engine = open_engine(settings);
    pthread_t threads[THREADS];
    talker talkers[THREADS];
    pthread_barrier_t under_way;
    pthread_barrier_init(&under_way, NULL, THREADS + 1);
    for (int i = 0; i < THREADS; i++) {
        talkers[i] = (talker){.engine = engine, .under_way = &under_way};
        CHECK(pthread_create(&threads[i], NULL, talk, &talkers[i]) == 0);
    }
    pthread_barrier_wait(&under_way);
    listener_submit(engine, SAY("hello"));
    listener_close(engine);

    int turns = 1;
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        turns += talkers[i].answered;
    }
    pthread_barrier_destroy(&under_way);
    engine = open_engine(settings);
    CHECK(count(listener_request(engine, HISTORY), "\"text\":\"hello\"") == turns);
    listener_close(engine);
}

static void *play_briefly(void *settings) {
    listener_engine *engine = open_engine(settings);
    EXPECT(listener_request(engine, SAY("I think that she said that he knew that I like dogs.")), "\"reply\"");
    listener_close(engine);
    return NULL;
}

/* As a job system's fibres have. */
static void a_small_stack_is_enough(void) {
    char settings[] = "{\"memory\":\"small.db\"}";
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    CHECK(pthread_attr_setstacksize(&attributes, SMALL_STACK) == 0);
    CHECK(pthread_create(&thread, &attributes, play_briefly, settings) == 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

/* The process must be able to end under a game that never closed its engine. */
static void leave_an_engine_busy(void) {
    listener_engine *engine = open_engine("{}");
    for (int i = 0; i < 100; i++) {
        listener_submit(engine, SAY("Where does my sister live?"));
    }
}

int main(void) {
    bad_settings_are_refused_with_the_cause();
    a_game_comes_by_name_folder_or_files();

    listener_engine *engine = open_engine("{}");
    bad_requests_change_nothing(engine);
    a_response_is_whole_and_the_callers_own(engine);
    a_ticket_is_good_once_and_for_one_engine(engine);
    a_request_waits_for_those_submitted_before_it(engine);
    listener_close(engine);

    closing_under_other_threads_loses_no_turn();
    a_small_stack_is_enough();
    leave_an_engine_busy();
    puts("The C guards hold.");
    return EXIT_SUCCESS;
}
