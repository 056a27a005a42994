// The page of a simulated game.

const watched = new Film(GAME.events);
if (GAME.ending) watched.lines.at(-1).text = `${GAME.ending}.`;
startCamera(watched.frames.find((frame) => frame.actor)?.actor);
document.onkeydown = pressedInReplay;
window.onhashchange = () => stopAt(addressed());
startReplay(watched);
stopAt(addressed());
