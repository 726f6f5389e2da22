# A line for each thing in the recorded answers ($old) that the present ones ($new) lack or change.

# Sentences for people, and what a new feature adds to: MAINT's deeds, setup's files, the looks.
# Only their form is held.
def is_free:
    IN("done", "warnings", "failures", "problems", "error", "counts", "made", "themes", "pieces");

def form: if type == "object" then map_values(form)
          elif type == "array" then map(objects | form)[:1]
          else type end;

# PGN may gain tags.
def without_new_tags($was):
    def tag: capture("^\\[(?<name>\\w+) \"").name;
    [$was | split("\n")[] | tag] as $known
    | split("\n") | map(select([tag] - $known == [])) | join("\n");

def differences($was; $is; $at):
    if [$was, $is | type] == ["object", "object"] then
        ($was | keys_unsorted[]) as $key
        | if $is | has($key) | not then "\($at).\($key) is gone"
          elif $key | is_free then differences($was[$key] | form; $is[$key] | form; "\($at).\($key)")
          else differences($was[$key]; $is[$key]; "\($at).\($key)") end
    elif [$was, $is | type] == ["array", "array"] and ($was | length) == ($is | length) then
        range($was | length) as $i | differences($was[$i]; $is[$i]; "\($at)[\($i)]")
    elif $was == $is then empty
    elif [$was, $is | type] == ["string", "string"] and ($is | without_new_tags($was)) == $was then empty
    else "\($at) was \($was | tojson), and is \($is | tojson)" end;

range($old | length) as $i | differences($old[$i]; $new[$i]; "\($old[$i].run): ")
