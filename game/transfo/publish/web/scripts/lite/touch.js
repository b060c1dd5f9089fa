// JupyterLab's menus pick an item as the pointer moves over it, and a finger comes down without moving.
addEventListener(
  "pointerdown",
  (event) => {
    if (event.pointerType !== "mouse" && event.target.closest(".lm-Menu")) event.target.dispatchEvent(new PointerEvent("pointermove", event));
  },
  true,
);
