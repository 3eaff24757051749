"""The keys, and the Lua scripts that make each operation atomic.

A script that fails is not rolled back, and a full Redis looks only at a script's first write. So
a script that adds data begins with a write that is then refused, and one that frees it does not.
"""

from cardwright_service.stores.base import FORMAT
from cardwright_service.stores.lists import GAME

FORMAT_KEY = "cardwright:format"
_UPTIME = "cardwright:uptime"
WINS = "cardwright:wins"  # scores are negative, so that equals come out in the order of their ids
OUTBOX_DUE = "cardwright:outbox:due"  # a sorted set of notices' ids
_OUTBOX_IDS = "cardwright:outbox:ids"  # the same, in the order of the ids
_OUTBOX = "cardwright:outbox"  # a hash of their bodies

# Sorted sets of game ids. Format 1 saves into `touched`, which so holds just the unlisted games.
_DEADLINES = "cardwright:deadlines"
_SAVED = "cardwright:saved"
_UNLISTED = "cardwright:touched"

# Each is followed by a game's id.
GAME_KEY = "cardwright:game:"  # a hash: version, state, and each kept change under its version
RECORDS = "cardwright:records:"  # a list
_RESULTS = "cardwright:results:"  # a hash, by number
_ENTRIES = "cardwright:entries:"  # a hash, by number: a position, and the lists that have it
_PRESENCE = "cardwright:presence:"  # a hash, by worker: seats, and until when

_LIST = "cardwright:list:"  # and its name: positions, in the order of their text

# Bytes cannot travel in JSON, so they follow it as arguments, and `blob` takes the next.
_SHARED = f"""
local call, taken = redis.call, 1
local function blob() taken = taken + 1 return ARGV[taken] end

local function exists(id) return call('EXISTS', '{GAME_KEY}' .. id) == 1 end

local function saved_at(id)
  return call('ZSCORE', '{_UNLISTED}', id) or call('ZSCORE', '{_SAVED}', id) or '0'
end

local function field(id, name)
  local value = redis.pcall('HGET', '{GAME_KEY}' .. id, name)
  return type(value) == 'string' and value or ''
end

local function version(id) return tonumber(field(id, 'version')) or 0 end

local function stored(id) return {{id, version(id), saved_at(id), field(id, 'state')}} end

local function unlist(entry)
  local position, lists = string.match(entry, '(%S+)(.*)')
  for name in string.gmatch(lists, '%S+') do call('ZREM', '{_LIST}' .. name, position) end
end

local function list(id, time, entries)
  for _, entry in ipairs(entries) do
    local number, position, lists = unpack(entry)
    local old = call('HGET', '{_ENTRIES}' .. id, number)
    call('HSET', '{_ENTRIES}' .. id, number, position .. ' ' .. table.concat(lists, ' '))
    if old then unlist(old) end
    for _, name in ipairs(lists) do call('ZADD', '{_LIST}' .. name, 0, position) end
    if number ~= {GAME} then call('HSET', '{_RESULTS}' .. id, number, blob()) end
  end
  call('ZADD', '{_SAVED}', time, id)
  call('ZREM', '{_UNLISTED}', id)
end

local function set_due(id, due)
  if due == '' then call('ZREM', '{_DEADLINES}', id) else call('ZADD', '{_DEADLINES}', due, id) end
end

local function remove(id)
  for _, entry in ipairs(call('HVALS', '{_ENTRIES}' .. id)) do unlist(entry) end
  call('DEL', '{GAME_KEY}' .. id, '{RECORDS}' .. id, '{_RESULTS}' .. id, '{_ENTRIES}' .. id)
  for _, key in ipairs({{'{_SAVED}', '{_UNLISTED}', '{_DEADLINES}'}}) do call('ZREM', key, id) end
end

-- Format 1 deletes a game without what this format keeps beside it.
local function existing(ids)
  local found = {{}}
  for _, id in ipairs(ids) do
    if exists(id) then found[#found + 1] = id else remove(id) end
  end
  return found
end

local function post(notices)
  for _, notice in ipairs(notices) do
    local id, due = unpack(notice)
    call('HSET', '{_OUTBOX}', id, blob())
    call('ZADD', '{_OUTBOX_IDS}', 0, id)
    call('ZADD', '{OUTBOX_DUE}', due, id)
  end
end

local function drop_notice(id)
  call('HDEL', '{_OUTBOX}', id)
  call('ZREM', '{_OUTBOX_IDS}', id)
  call('ZREM', '{OUTBOX_DUE}', id)
end

local function notice(id) return {{id, call('HGET', '{_OUTBOX}', id)}} end

local function uptime()
  local function last(key) return call('ZREVRANGE', key, 0, 0, 'WITHSCORES')[2] end
  return call('GET', '{_UPTIME}') or last('{_UNLISTED}') or last('{_SAVED}') or ''
end

local function map(items, with)
  for index, item in ipairs(items) do items[index] = with(item) end
  return items
end
"""


def _script(parameters: str, body: str) -> str:
    """Times are passed as text, because Lua would round a number on its way to a command."""
    return f"{_SHARED}\nlocal {parameters} = unpack(cjson.decode(ARGV[1]))\n{body}"


MIGRATE = _script(
    "_",
    f"""
local found = tonumber(call('GET', '{FORMAT_KEY}') or 0)
if found >= {FORMAT} then return found end
call('DEL', '{FORMAT_KEY}')
call('SET', '{FORMAT_KEY}', {FORMAT})
call('SET', '{_UPTIME}', uptime())
return found""",
)

READ = _script("id", "return exists(id) and stored(id)")

REVISIONS = _script(
    "ids",
    "return map(ids, function(id) return exists(id) and {version(id), saved_at(id)} end)",
)

SAVE = _script(
    "commits",
    f"""
local function save(id, new, time, follows, due, entries, forget, rewrite, lines, winners, notices)
  if version(id) ~= new - 1 or tonumber(follows) ~= tonumber(saved_at(id)) then
    taken = taken + 1 + #entries + #rewrite + #notices
    return 0
  end
  local game = '{GAME_KEY}' .. id
  call('HSET', game, 'version', new, 'state', blob(), new, blob())
  list(id, time, entries)
  set_due(id, due)
  for _, old in ipairs(forget) do call('HDEL', game, old) end
  for _, old in ipairs(rewrite) do
    local change = blob()
    if call('HEXISTS', game, old) == 1 then call('HSET', game, old, change) end
  end
  for _, line in ipairs(lines) do call('RPUSH', '{RECORDS}' .. id, line) end
  for _, winner in ipairs(winners) do call('ZINCRBY', '{WINS}', -1, winner) end
  post(notices)
  return 1
end
return map(commits, function(commit) return save(unpack(commit)) end)""",
)

DELETE = _script(
    "id, time, notices",
    """
if time ~= '' and tonumber(time) ~= tonumber(saved_at(id)) then return 0 end
local existed = exists(id)
remove(id)
if existed then post(notices) end
return existed""",
)

IDLE = _script(
    "before, limit",
    f"""
local old = {{}}
local ids = call('ZRANGEBYSCORE', '{_SAVED}', '-inf', '(' .. before, 'LIMIT', 0, limit)
for _, id in ipairs(existing(ids)) do
  if tonumber(saved_at(id)) < tonumber(before) then old[#old + 1] = stored(id) end
end
return old""",
)

# Returns the positions that it read, each with its game or result, or with nothing.
PAGE = _script(
    "lists, also, before, limit",
    f"""
local function in_also(id)
  local entry = call('HGET', '{_ENTRIES}' .. id, {GAME}) or ''
  for _, name in ipairs(also) do
    if string.find(entry, name, 1, true) then return true end
  end
  return #also == 0
end

local sources, page = {{}}, {{}}
for index, name in ipairs(lists) do
  sources[index] = call('ZREVRANGEBYLEX', '{_LIST}' .. name, '(' .. before, '-', 'LIMIT', 0, limit)
  sources[index].next = 1
end
while #page < limit do
  local best, position = nil, ''
  for _, source in ipairs(sources) do
    local head = source[source.next]
    if head and head > position then best, position = source, head end
  end
  if not best then break end
  best.next = best.next + 1
  local id, number = string.match(position, ':(.*):(%d+)$')
  number = tonumber(number)
  local found = exists(id) and in_also(id)
    and (number == {GAME} and stored(id) or call('HGET', '{_RESULTS}' .. id, number))
  page[#page + 1] = {{position, found}}
  if not exists(id) then pcall(remove, id) end
end
return page""",
)

UNLISTED = _script(
    "limit",
    f"""
while true do
  local ids = call('ZRANGE', '{_UNLISTED}', 0, limit - 1)
  if #existing(ids) == #ids then return map(ids, stored) end
end""",
)

ENLIST = _script(
    "games",
    f"""
for _, game in ipairs(games) do
  local id, described, entries = unpack(game)
  local time = call('ZSCORE', '{_UNLISTED}', id)
  if time and version(id) == described then
    list(id, time, entries)
  else
    taken = taken + #entries - 1
  end
end""",
)

TAKE_DUE = _script(
    "now, later, limit, newest",
    f"""
local due = newest and call('ZREVRANGEBYSCORE', '{_DEADLINES}', now, '-inf', 'LIMIT', 0, limit)
  or call('ZRANGEBYSCORE', '{_DEADLINES}', '-inf', now, 'LIMIT', 0, limit)
for _, id in ipairs(due) do set_due(id, exists(id) and later or '') end
return due""",
)

SET_DUE = _script(
    "id, time, due",
    "if exists(id) and tonumber(time) == tonumber(saved_at(id)) then set_due(id, due) end",
)

UPTIME = _script("_", "return uptime()")

SWAP_UPTIME = _script("old, new", f"return uptime() == old and call('SET', '{_UPTIME}', new)")

# A full Redis must go on sending its notices, to be rid of them.
TAKE_NOTICES = _script(
    "now, later, limit",
    f"""
local due = call('ZRANGEBYSCORE', '{OUTBOX_DUE}', '-inf', now, 'LIMIT', 0, limit)
for _, id in ipairs(due) do
  call('ZREM', '{OUTBOX_DUE}', id)
  call('ZADD', '{OUTBOX_DUE}', later, id)
end
return map(due, notice)""",
)

DROP_NOTICE = _script("id", "drop_notice(id)")

TRIM_OUTBOX = _script(
    "most, limit",
    f"""
local waiting = call('ZCARD', '{_OUTBOX_IDS}')
local extra = math.min(math.max(waiting - most, 0), limit)
if extra > 0 then map(call('ZRANGE', '{_OUTBOX_IDS}', 0, extra - 1), drop_notice) end
return {{waiting - extra, extra}}""",
)

WAITING_NOTICES = _script(
    "after, limit",
    f"""
local ids = call('ZRANGEBYLEX', '{_OUTBOX_IDS}', '(' .. after, '+', 'LIMIT', 0, limit)
return map(ids, notice)""",
)

REWRITE_NOTICE = _script(
    "id", f"if call('HDEL', '{_OUTBOX}', id) == 1 then call('HSET', '{_OUTBOX}', id, blob()) end"
)

SET_PRESENCE = _script(
    "worker, games, expiry, now, seconds",
    f"""
for id, seats in pairs(games) do
  local key = '{_PRESENCE}' .. id
  call('HSET', key, worker, seats .. ' ' .. (seats > 0 and expiry or 0))
  call('EXPIRE', key, seconds)
  for _, other in ipairs(call('HKEYS', key)) do
    local other_expiry = string.match(call('HGET', key, other), ' (.*)')
    if tonumber(other_expiry) < tonumber(now) then call('HDEL', key, other) end
  end
end""",
)

PRESENCE = _script(
    "ids, but, now",
    f"""
local found = {{}}
for _, id in ipairs(ids) do
  local workers = call('HGETALL', '{_PRESENCE}' .. id)
  for index = 1, #workers, 2 do
    local seats, expiry = string.match(workers[index + 1], '(%d+) (.*)')
    if workers[index] ~= but and tonumber(expiry) > tonumber(now) then
      found[#found + 1] = {{id, tonumber(seats)}}
    end
  end
end
return found""",
)
