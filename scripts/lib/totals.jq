# For scripts/test: from the lines of Meson's testlog.json, what was found, what was skipped, and the
# totals. A Criterion program counts as its single tests; see tests/support/report.c.

def lines: (.stdout // "") + "\n" + (.stderr // "") | split("\n")[];

def skips:
    if .result == "SKIP" then {name: (.name | sub(".* / "; "")), why: first(lines)}
    else lines | capture("^\\[SKIP\\] (?<name>.*?): (?<why>.*)")
    end;

# A program that fails counts as a failure even if none of its tests did.
def counts:
    [lines | capture("^tests: (?<passed>\\d+) passed, (?<failed>\\d+) failed") | map_values(tonumber)][0]
        as $own
    | if .result == "OK" then $own // {passed: 1, failed: 0}
      elif .result == "SKIP" then {passed: 0, failed: 0}
      else {passed: ($own.passed // 0), failed: ([$own.failed, 1] | max)}
      end;

def total(field): map(counts | field) | add // 0;

[.[] | skips] as $skips
| (.[] | lines | select(test("^(passed: |failed: |\\| )"))),
  ([.[] | lines | select(startswith("backends: "))] | unique[]),
  ($skips | group_by(.why)[] | "Skipped, as \(.[0].why):", (map(.name) | sort[] | "    \(.)")),
  "Tests: \(total(.passed)) passed, \(total(.failed)) failed, \($skips | length) skipped"
