"""What the schema states only in words: rules across fields, and that a room is not any text."""

import schemathesis

from arbitre import rooms


@schemathesis.hook
def before_call(context, case, kwargs):
    if not isinstance(body := case.body, dict):
        return
    if body.get("timed_out") is True and body.get("step") is None:
        body["step"] = "*"
    if isinstance(body.get("room"), str):
        body["room"] = rooms.act.example["room"]
    record = body.get("match", body)
    if isinstance(record, dict) and record.get("commitment") and record.get("real_dice") is True:
        record["real_dice"] = False
