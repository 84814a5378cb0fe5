/* Listener: episodic memory for game characters.
 *
 * Requests and responses are the JSON of docs/protocol.md. Settings are in docs/bindings.md.
 *
 * Text       All of it is UTF-8 and ends in a NUL.
 * Ownership  What you pass in is copied, and stays yours. A `char *` that you get back is yours to give to
 *            listener_free(), once, even after the engine is closed.
 * Errors     A refusal is a response like any other: {"error":{"code":"...","message":"..."}}. Null pointers, bad
 *            UTF-8 and closed engines are refused with `bad_request`, and a fault in the library with `internal`.
 * Threads    Any function may be called from any thread, at any time.
 */
#ifndef LISTENER_H
#define LISTENER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any number of characters, with their memories. It is a handle, and points to nothing that you can read. */
typedef struct listener_engine listener_engine;

/* Stands for a submitted request. No two are the same within a process. */
typedef uint64_t listener_ticket;

/* The library's version, such as "0.1.0". Do not free it. */
const char *listener_version(void);

/* Opens an engine. `settings` is a JSON object, such as {"game":"trader","memory":"save/memory.db"}, or {} for the
 * defaults. Returns NULL if it cannot. Unless `error` is NULL, *error is set: to the refusal, or to NULL on success. */
listener_engine *listener_open(const char *settings, char **error);

/* Carries out a request and waits for the response, which is never NULL. It takes its place behind the requests that
 * were submitted before it. */
char *listener_request(listener_engine *engine, const char *request);

/* Queues a request for the engine's threads, and returns at once. Each pair's requests are carried out in order.
 * Any refusal comes from listener_poll(), so the ticket needs no check. It is 0 only if nothing was queued. */
listener_ticket listener_submit(listener_engine *engine, const char *request);

/* Returns NULL while a submitted request is under way, and then its response, once. It never waits for the work.
 * A ticket that is spent, or is not this engine's, is refused. A response is kept until it is polled or the engine
 * is closed. */
char *listener_poll(listener_engine *engine, listener_ticket ticket);

/* Frees a response or an error. NULL is ignored. */
void listener_free(char *text);

/* Finishes every request that was submitted, stops the engine's threads and closes its memory. Responses that were
 * not polled are dropped. NULL, or an engine that is closed already, is ignored. */
void listener_close(listener_engine *engine);

#ifdef __cplusplus
}
#endif

#endif
