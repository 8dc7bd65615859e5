// Forwards a camera's frames to Python, one at a time, and plays the sound that comes back.
// It reads nothing. In one window the video stays hidden, and Python sends a silhouette to aim by.

const CHOSEN = "truehue-camera";
const PROBLEMS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing", OverconstrainedError: "missing" };
const NEWS_SHOWN = 1500; // milliseconds
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function openCamera(root, { data, setTriggerValue }) {
  const [view, video, silhouette, news, choice, trouble, note, again] = [
    ".view", "video", "img", ".news", "select", ".camera-note", ".camera-note span", ".camera-note button",
  ].map((part) => root.querySelector(part));
  const canvas = document.createElement("canvas");
  const closing = new AbortController();
  let stream = null, attempt = 0, fading = 0;

  function say(text = "") {
    if (note.textContent !== text) note.textContent = text;
    trouble.hidden = !text;
    view.hidden = !stream;
    again.hidden = Boolean(stream);
  }

  function stop() {
    stream?.getTracks().forEach((track) => track.stop());
    stream = video.srcObject = null;
    return ++attempt;
  }

  async function request() {
    const size = { width: { ideal: (data.lines * 16) / 9 }, height: { ideal: data.lines } };
    const chosen = localStorage.getItem(CHOSEN);
    const isPluggedIn = (await cameras()).some((camera) => camera.deviceId === chosen);
    const deviceId = chosen && (isPluggedIn ? { exact: chosen } : { ideal: chosen });
    return navigator.mediaDevices.getUserMedia({ video: deviceId ? { ...size, deviceId } : size });
  }

  async function start() {
    const mine = stop();
    say(data.notes.asking);
    again.hidden = true;
    try {
      const opened = await request();
      if (mine !== attempt) return opened.getTracks().forEach((track) => track.stop());
      stream = video.srcObject = opened;
      opened.getVideoTracks()[0].onended = () => (stop(), say(data.notes.unplugged));
      say();
      await video.play();
      forward(mine);
    } catch (error) {
      if (mine !== attempt) return;
      stop();
      say(data.notes[PROBLEMS[error.name] ?? "busy"]);
    }
    listCameras();
  }

  async function cameras() {
    return (await navigator.mediaDevices.enumerateDevices()).filter((device) => device.kind === "videoinput");
  }

  async function listCameras() {
    const found = (await cameras()).filter((camera) => camera.label);
    choice.replaceChildren(...found.map((camera) => new Option(camera.label, camera.deviceId)));
    choice.value = stream?.getVideoTracks()[0].getSettings().deviceId ?? "";
    choice.hidden = found.length < 2;
  }

  // The next frame is made ready while Python reads the last, and is sent once that has its answer.
  async function forward(mine) {
    let answered = null;
    while (mine === attempt) {
      const frame = video.videoWidth && grab();
      await answered;
      if (mine !== attempt) return;
      answered = frame && send(frame).catch(() => data.notes.away).then((problem) => {
        if (mine === attempt) say(problem);
        return problem && pause(1000);
      });
      await pause(1000 / data.framesASecond);
    }
  }

  function grab() {
    const { videoWidth: width, videoHeight: height } = video;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d", { alpha: false, willReadFrequently: true }).drawImage(video, 0, 0);
    // `toBlob` waits for the page to be idle, which can take a second while it draws.
    const jpeg = atob(canvas.toDataURL("image/jpeg", 0.85).split(",")[1]);
    const bytes = new Uint8Array(jpeg.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = jpeg.charCodeAt(index);
    return bytes;
  }

  // Returns why the frame was refused, if it was.
  async function send(frame) {
    const response = await fetch(data.address, { method: "POST", body: frame });
    if (response.status === 429) return; // the next frame will do
    if (!response.ok) return response.text();
    show(await response.json());
  }

  function show(answer) {
    view.classList.toggle("in-view", answer.inView);
    if (answer.silhouette) silhouette.src = answer.silhouette;
    if (!answer.news) return;
    sound(answer.sound, 0);
    news.textContent = answer.news;
    news.dataset.sound = answer.sound;
    clearTimeout(fading);
    fading = setTimeout(() => (news.textContent = ""), NEWS_SHOWN);
    setTimeout(() => setTriggerValue("news", true), 50); // the tick is drawn first
  }

  function update(latest) {
    ({ data, setTriggerValue } = latest);
    video.hidden = !data.isReadable;
    silhouette.hidden = data.isReadable;
  }

  // Streamlit also cleans up after a run that the next has overtaken, so only leaving the page counts.
  const leaving = setInterval(() => {
    if (root.isConnected) return;
    clearInterval(leaving);
    closing.abort();
    stop();
  }, 100);
  const listen = (target, type, handler) => target.addEventListener(type, handler, { signal: closing.signal });
  listen(choice, "change", () => (localStorage.setItem(CHOSEN, choice.value), choice.blur(), start()));
  listen(again, "click", start);
  listen(navigator.mediaDevices, "devicechange", () => (stream ? listCameras() : start()));
  start();
  return update;
}

export default function (component) {
  const root = component.parentElement.querySelector(".camera");
  (root.camera ??= openCamera(root, component))(component);
}
