"""Effects going off. These call on the other rules, which call only on `effects`."""
