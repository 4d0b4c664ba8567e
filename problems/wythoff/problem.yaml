name: Queens Going Home
source: "After CodeAbbey problems 282 and 283, the latter by Clive Fraser"
license: permission
rights_owner: The Kibitzer developers
validator_flags: case_sensitive
