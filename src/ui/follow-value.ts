/**
 * A ref for an uncontrolled input, which shows `value` whenever nobody is typing in it. For inputs whose value
 * catches up only later, such as one kept in the address.
 */
export function followValue(value: string): (input: HTMLInputElement | null) => void {
  return (input) => {
    if (input && input !== document.activeElement) input.value = value;
  };
}
