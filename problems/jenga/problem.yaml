name: Falling Tower
source: "After Jengaism, 2004 Canadian Computing Competition, Stage 2"
license: permission
rights_owner: The Kibitzer developers
validator_flags: case_sensitive
