"""From text to tokens: vocabulary, spelling, lexing, marks and lists, in that order."""
