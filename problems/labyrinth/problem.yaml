name: One Push, One Walk
source: "After Interesting Maze Game"
license: permission
rights_owner: The Kibitzer developers
validator_flags: case_sensitive
