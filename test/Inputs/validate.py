"""Usage: validate.py SCHEMA FILE...  Prints 'valid' or 'invalid' for each."""
import json
import sys

import jsonschema
import yaml

schema = json.load(open(sys.argv[1], encoding="utf-8"))
kind = jsonschema.validators.validator_for(schema)
kind.check_schema(schema)
status = 0
for path in sys.argv[2:]:
    load = yaml.safe_load if path.endswith(".yaml") else json.load
    errors = list(kind(schema).iter_errors(load(open(path, encoding="utf-8"))))
    print(f"{path}: invalid: {errors[0].message}" if errors else f"{path}: valid")
    status |= bool(errors)
sys.exit(status)
