"""The two rules across fields that the schema states only in words."""

import schemathesis


@schemathesis.hook
def before_call(context, case, kwargs):
    if not isinstance(body := case.body, dict):
        return
    if body.get("timed_out") is True and body.get("step") is None:
        body["step"] = "*"
    record = body.get("match", body)
    if isinstance(record, dict) and record.get("commitment") and record.get("real_dice") is True:
        record["real_dice"] = False
