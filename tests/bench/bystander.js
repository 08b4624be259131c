// A worker that pings the server without a pause. Asked, it gives its longest wait since last asked.

import { parentPort, workerData } from "node:worker_threads";
import WebSocket from "ws";

const socket = new WebSocket(`${workerData.url.replace("http", "ws")}/api/v1/ws`);
let sent;
let longest = 0;
socket.on("open", () => socket.send(JSON.stringify({ type: "hello", token: workerData.token })));
socket.on("message", () => {
  longest = Math.max(longest, performance.now() - (sent ?? Infinity));
  setTimeout(() => {
    sent = performance.now();
    socket.send('{"type":"ping"}');
  }, 0);
});
parentPort.on("message", () => {
  parentPort.postMessage(longest);
  longest = 0;
});
