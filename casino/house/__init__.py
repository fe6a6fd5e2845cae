"""The wallet, the visit, the record and the scores."""
