"""What games are built from: hands, rules, options, tricks, deals, scores and secrecy."""
