"""The checkpoint format, the encoder and decoder, beam search and ranking."""
