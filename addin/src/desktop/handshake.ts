// The page's half of the handshake with `bcwebmcp serve`. Anyone on a shared server can listen on a loopback port, so
// the page says nothing about itself until the other end has proved that it knows the secret.

import { type Environment, hex, randomHex } from "./identity";

/** A port and the secret shared with the gateway there: a one-time code, or the key that a code was exchanged for. */
export interface Credential {
  port: number;
  kind: "code" | "key";
  secret: string;
}

export type Failure = "unreachable" | "refused" | "tooManyGuesses" | "impostor" | "version" | "full";

export class HandshakeError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

interface Reply {
  type?: string;
  protocol?: number;
  nonce?: string;
  proof?: string;
  reason?: string;
}

const protocol = 1;

// Long enough for the person to answer the browser's question about reaching this device.
const patience = 60_000;

/** Reads a pairing code however it was typed or pasted. Letters that look like digits count as those digits. */
export function parseCode(text: string): Credential | undefined {
  const plain = text.toUpperCase().replace(/[\s\p{Pd}]/gu, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  const [, port, secret] = /^(\d{1,5})([0-9A-Z]{16})$/.exec(plain) ?? [];
  if (!secret || Number(port) < 1 || Number(port) > 65535) return undefined;
  return { port: Number(port), kind: "code", secret };
}

/**
 * Resolves with a socket on which both ends are proved and the gateway awaits the page's first message, and with the
 * credential for next time. Rejects with a HandshakeError.
 */
export async function shakeHands(credential: Credential, environment: Environment): Promise<[WebSocket, Credential]> {
  const { port, kind, secret } = credential;
  const socket = new WebSocket(`ws://127.0.0.1:${String(port)}/page`);
  try {
    const challenge = await nextReply(socket);
    if (challenge.protocol !== protocol) throw new HandshakeError("version");
    const nonce = randomHex(16);
    // The port is signed too, so that a squatter cannot pass the proof on to a gateway that listens elsewhere.
    const sign = (role: string) => hmac(secret, [role, port, window.origin, challenge.nonce, nonce].join("\n"));
    const [proof, expected, key] = await Promise.all([sign("page"), sign("gateway"), sign("key")]);

    const welcome = await exchange(socket, { type: "proof", kind, nonce, proof });
    if (welcome.proof !== expected) throw new HandshakeError("impostor");
    await exchange(socket, { type: "join", environment });
    return [socket, kind === "code" ? { port, kind: "key", secret: key } : credential];
  } catch (error) {
    socket.close();
    throw error;
  }
}

function exchange(socket: WebSocket, message: object): Promise<Reply> {
  socket.send(JSON.stringify(message));
  return nextReply(socket);
}

async function nextReply(socket: WebSocket): Promise<Reply> {
  const reply = parseReply(await nextMessage(socket));
  if (reply.type !== "refused") return reply;
  throw new HandshakeError(reply.reason === "tooManyGuesses" || reply.reason === "full" ? reply.reason : "refused");
}

function parseReply(text: string): Reply {
  try {
    return { ...(JSON.parse(text) as Reply) };
  } catch {
    throw new HandshakeError("impostor");
  }
}

function nextMessage(socket: WebSocket): Promise<string> {
  return new Promise((resolve, reject) => {
    const fail = () => {
      clearTimeout(timer);
      reject(new HandshakeError("unreachable"));
    };
    const timer = setTimeout(fail, socket.readyState === WebSocket.CLOSED ? 0 : patience);
    // A content security policy that blocks the socket fires error but never close.
    socket.onerror = socket.onclose = fail;
    socket.onmessage = (event: MessageEvent<string>) => {
      clearTimeout(timer);
      resolve(event.data);
    };
  });
}

async function hmac(secret: string, text: string): Promise<string> {
  const utf8 = new TextEncoder();
  const key = await crypto.subtle.importKey("raw", utf8.encode(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return hex(new Uint8Array(await crypto.subtle.sign("HMAC", key, utf8.encode(text))));
}
