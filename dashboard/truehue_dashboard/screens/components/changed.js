// Tells the game's other windows to look again. stage.js listens.

export default function ({ data }) {
  const others = new BroadcastChannel("truehue");
  others.postMessage(data);
  others.close();
}
