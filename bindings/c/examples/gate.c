/* A guard at a gate, in a frame loop. It checks each reply, and exits with 1 on a wrong one.
 *
 *     cc gate.c -I ../include -L ../../../target/release -l listener_c -o gate
 *     LD_LIBRARY_PATH=../../../target/release ./gate memory.db
 *
 * This passes fixed strings and searches the responses. A game should write and read them with its JSON library, so
 * that a quotation mark typed by a player stays text.
 */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "listener.h"

/* The game's files can be passed in, as here, when they are packed in an archive. Otherwise use "game_folder". */
#define GAME                                                                                                           \
    "npcs:\\n"                                                                                                         \
    "  guard:\\n"                                                                                                      \
    "    flow:\\n"                                                                                                     \
    "      states:\\n"                                                                                                 \
    "        gate:\\n"                                                                                                 \
    "          say: Will you pay the toll?\\n"                                                                         \
    "          transitions: [{to: open, condition: sim('user agrees')}]\\n"                                            \
    "        open: {say: Then pass., on_enter: gate_opened}\\n"

#define PAIR "\"npc\": \"guard\", \"player\": \"fred\""
#define SAY(text) "{\"op\": \"say\", " PAIR ", \"text\": \"" text "\"}"

static int failures;

/* Shows a response, checks it and frees it. */
static void expect(char *response, const char *part) {
    puts(response);
    if (!strstr(response, part)) {
        fprintf(stderr, "expected %s\n", part);
        failures++;
    }
    listener_free(response);
}

static listener_engine *open_game(const char *memory) {
    char settings[2048];
    char *error;
    snprintf(settings, sizeof settings, "{\"game_files\": {\"game.yaml\": \"" GAME "\"}, \"memory\": \"%s\"}", memory);
    listener_engine *engine = listener_open(settings, &error);
    if (!engine) {
        fprintf(stderr, "%s\n", error);
        listener_free(error);
        exit(EXIT_FAILURE);
    }
    return engine;
}

static void draw_frame(void) {
    const struct timespec frame = {0, 16000000};
    nanosleep(&frame, NULL);
}

/* The game goes on drawing while the character thinks. */
static char *play_until_answered(listener_engine *engine, const char *request) {
    const listener_ticket ticket = listener_submit(engine, request);
    char *response;
    while (!(response = listener_poll(engine, ticket))) {
        draw_frame();
    }
    return response;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: gate NEW_MEMORY_FILE\n", stderr);
        return 2;
    }
    printf("Listener %s\n", listener_version());

    listener_engine *engine = open_game(argv[1]);
    expect(play_until_answered(engine, SAY("hello")), "Will you pay the toll?");
    expect(play_until_answered(engine, SAY("yeah sure lol")), "\"events\":[\"gate_opened\"]");
    expect(play_until_answered(engine, SAY("My sister lives in Leeds.")), "Your sister lives in Leeds.");
    /* A refusal is a response too, and changes nothing. */
    expect(play_until_answered(engine, SAY("")), "\"code\":\"empty_text\"");
    /* Closing finishes whatever was submitted. */
    listener_submit(engine, "{\"op\": \"end\", " PAIR "}");
    listener_close(engine);

    /* The guard still knows when the game is next played. Outside a frame loop, it is simpler to wait. */
    engine = open_game(argv[1]);
    expect(listener_request(engine, SAY("Where does my sister live?")), "\"answer\":[\"Leeds\"]");
    listener_close(engine);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
