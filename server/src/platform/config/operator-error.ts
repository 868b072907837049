/** A problem that whoever runs the shop can fix. The command line prints its message and no stack. */
export class OperatorError extends Error {}
