/** A form rule like `required`, which also refuses a value of spaces alone. */
export function filled(message: string): (value: string) => true | string {
  return (value) => value.trim() !== '' || message;
}
