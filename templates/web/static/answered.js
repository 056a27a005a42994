// For a page that answers a form. With its entry in the history replaced, Back and a reload ask for
// the page and send nothing. A refused save is a step too, or Undo would stop at it.
history.replaceState("step", "", location.href);
