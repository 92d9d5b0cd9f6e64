"""`ddasr-builder evaluate`: the paper's metrics on a split, and a report of them."""
