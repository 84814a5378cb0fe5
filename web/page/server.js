// Requests to the server, and what can go wrong with them.

/** @import { Responses } from "../protocol.js" */
import { kept } from "./kept.js";

/** Long enough for a slow language model. */
const PATIENCE_MS = 120_000;

export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 if there was no answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the request itself is at fault, so that it changed nothing and would be refused again. */
  get isFinal() {
    return this.status >= 400 && this.status < 500 && ![401, 408, 409, 429].includes(this.status);
  }
}

/** @param {unknown} error */
export const asFailure = (error) => (error instanceof Failure ? error : new Failure(String(error), 0));

/**
 * @template {keyof Responses} Op
 * @param {Op} op
 * @param {object} fields
 * @returns {Promise<Responses[Op]>}
 */
export async function call(op, fields) {
  const token = kept("token");
  const response = await fetch(`v1/${op}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(fields),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Failure("The server cannot be reached.", 0);
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body && !body.error) return body;
  const reason = body?.error?.message;
  const message = reason ? `The server says: ${reason}` : `The server's answer is unreadable (${response.status}).`;
  throw new Failure(message, response.status);
}
