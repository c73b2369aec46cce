// Requests to the server. Their paths start from the page's base, which holds the token.

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server did not answer.
   * @param {{message: string, hint?: string, problems?: Problem[], steps?: Step[]}} body
   */
  constructor(status, body) {
    super(body.message);
    this.status = status;
    this.hint = body.hint;
    this.problems = body.problems ?? [];
    this.steps = body.steps;
  }
}

/**
 * Whether a request ended only because a newer one took its place.
 * @param {unknown} error
 * @returns {boolean}
 */
export function isCancellation(error) {
  if (error instanceof Refusal) return error.status === 410;
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * @param {string} path
 * @param {object | undefined} body Sent as JSON, unless it is a file.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
async function send(path, body, signal) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, { method: body ? "POST" : "GET", body: content, signal }).catch((error) => {
    if (isCancellation(error)) throw error;
    throw new Refusal(0, { message: "The studio does not answer", hint: "was it stopped in the terminal?" });
  });
  if (!response.ok) throw new Refusal(response.status, await response.json());
  return response;
}

/**
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function ask(path, body, signal) {
  return (await send(path, body, signal)).json();
}

/**
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Pixels>}
 */
export async function askForPixels(path, body, signal) {
  const response = await send(path, body, signal);
  const { size, whole, isDetail } = JSON.parse(response.headers.get("Pixels") ?? "");
  if (size.width === 0) return { whole, isDetail, isLossy: false };
  const isLossy = response.headers.get("Content-Type") === "image/jpeg";
  const data = isLossy
    ? await response.blob()
    : new ImageData(new Uint8ClampedArray(await response.arrayBuffer()), size.width, size.height);
  return { bitmap: await createImageBitmap(data), whole, isDetail, isLossy };
}
