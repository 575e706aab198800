import type { ButtonAuth } from '../session';

/** What a button does to those who lack it: type 2 is disabled, any other is taken away. */
const DISABLES = '2';
const HIDES = '1';
const NOT_ENFORCED = '0';

export type ControlState = 'enabled' | 'disabled' | 'removed';

const namesUnder = (prefix: string, actions: Set<string>) =>
  new Set(
    [...actions]
      .filter((action) => action.startsWith(prefix))
      .map((action) => action.slice(prefix.length)),
  );

/** The button rules over the user's own buttons (`auth`) and every button (`allAuth`). */
export function accessRules(auth: ButtonAuth[], allAuth: ButtonAuth[]) {
  const removable = ({ type }: ButtonAuth) => type !== DISABLES;
  const unenforced = allAuth.filter(({ status }) => status === NOT_ENFORCED);
  const usable = [...unenforced, ...auth];
  const shown = new Set(usable.filter(removable).flatMap(({ action }) => action.split(',')));
  const actionsOf = (buttons: ButtonAuth[], type: string) =>
    buttons.filter((button) => button.type === type).map(({ action }) => action);
  const withheld = (type: string) => {
    const held = new Set(actionsOf(usable, type));
    return new Set(actionsOf(allAuth, type).filter((action) => !held.has(action)));
  };
  const hidden = withheld(HIDES);
  const disabled = withheld(DISABLES);
  const disabling = new Set(actionsOf(allAuth, DISABLES));

  /** A button that stays on the page when it is of the disabling type, and goes otherwise. */
  function stateOf(code: string | undefined): ControlState {
    if (code === undefined || shown.has(code)) return 'enabled';
    if (!disabling.has(code)) return 'removed';
    return disabled.has(code) ? 'disabled' : 'enabled';
  }

  return {
    stateOf,
    /** Whether the user may do it. An unknown code is refused. */
    can: (code: string) => stateOf(code) === 'enabled',
    /** For a grid's columns and buttons: the names after `prefix` that the user may see but not use. */
    disabledUnder: (prefix: string) => namesUnder(prefix, disabled),
    /** For columns and grid buttons: the names after `prefix` that are withheld from the user. */
    hiddenUnder: (prefix: string) => namesUnder(prefix, hidden),
  };
}
