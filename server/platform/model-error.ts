/**
 * Why the language model gave no usable answer, in a sentence that is safe to show and to log.
 * It never has a `cause`: the provider's error holds the whole request, and may repeat the key.
 */
export class ModelError extends Error {}
