/** A reason not to go on that the person at the terminal can mend. Shown without a stack. */
export class StartupError extends Error {}

/** A mistake in the settings file or the environment, which trying again will not mend. */
export class SettingsError extends StartupError {}
