"""From tokens to clauses. The grammar is english.lark."""
