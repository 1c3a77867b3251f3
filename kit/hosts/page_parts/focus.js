// Keeps the keyboard's place while the page changes under it.

// Where the page says that the keyboard goes on. Of several, the last is the most particular.
const nextIn = (root) => [...root.querySelectorAll("[data-next]")].at(-1);

// Call it before a change, and call what it returns after. `wasPressed` says that the change answers a press.
export function holdFocus(root, focused) {
  const action = focused?.dataset.act;
  return (wasPressed) => {
    if (!focused) return;
    const next = nextIn(root);
    const isLost = !focused.isConnected || focused.disabled || focused.dataset.act !== action || !focused.getClientRects().length;
    const isIdle = focused === root || focused.matches(".ak-prompt");
    // A press on the hand leads on to the next choice, and one on the board leads on once there is a move to play.
    const leadsOn = focused.matches(".ak-spot") ? next?.matches(".ak-main, .ak-prompt *") : focused.closest(".ak-turn > :not(.ak-telling)");
    const twin = () => [...root.querySelectorAll("[data-act]:not(:disabled)")].find((each) => each.dataset.act === action && each.getClientRects().length);
    if (next && (isIdle || (wasPressed && leadsOn))) next.focus({ preventScroll: true });
    else if (isLost) (twin() ?? next ?? root).focus({ preventScroll: true });
  };
}
