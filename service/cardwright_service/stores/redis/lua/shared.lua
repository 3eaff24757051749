-- The keys of one partition, and what the scripts share. This stands before each of them.
--
-- A call names one of its script's `operations` in ARGV[1], with arguments as JSON in ARGV[2].
-- Bytes cannot travel in JSON, so in their place is their index in ARGV.
--
-- A script that fails is not rolled back, and a full Redis looks only at a script's first write. So
-- an operation that adds data begins with a write that is then refused, and one that must work on a
-- full Redis begins by removing something.

local call, PREFIX = redis.call, KEYS[1]
local operations = {}

local FORMAT = PREFIX .. 'format'
local UPTIME = PREFIX .. 'uptime'
local RULESETS = PREFIX .. 'rulesets' -- a set
local WINS = PREFIX .. 'wins' -- scores are negative, so that equals come in the order of their ids
local NEW_WINS = PREFIX .. 'wins:new' -- a stream of those that the first partition has yet to count

-- Sorted sets of game ids.
local DEADLINES = PREFIX .. 'deadlines'
local SAVED = PREFIX .. 'saved'
local UNLISTED = PREFIX .. 'unlisted'

local OUTBOX = PREFIX .. 'outbox' -- a hash of notices' bodies, by id
local OUTBOX_IDS = PREFIX .. 'outbox:ids' -- their ids, in the order of their text
local OUTBOX_DUE = PREFIX .. 'outbox:due' -- and by when to send them

-- Each is followed by a game's id.
local GAME = PREFIX .. 'game:' -- a hash: version, state, and each change under its version
local RECORDS = PREFIX .. 'records:' -- a list
local RESULTS = PREFIX .. 'results:' -- a hash, by number
local ENTRIES = PREFIX .. 'entries:' -- a hash, by number: a position, and the lists that have it

local LIST = PREFIX .. 'list:' -- and its name: positions, in the order of their text

local function bytes(index) return ARGV[index] end

local function map(items, with)
  for index, item in ipairs(items) do items[index] = with(item) end
  return items
end

local function lowest_score(key) return call('ZRANGE', key, 0, 0, 'WITHSCORES')[2] or '0' end

local function backlog() return {call('ZCARD', OUTBOX_DUE), lowest_score(OUTBOX_DUE)} end

-- A user with no right to the channel still saves. Its workers find that out as they subscribe.
local function announce(command, line)
  local id = string.match(line, '%S+')
  redis.pcall(command, GAME .. id, line)
end

-- Games

local function exists(id) return call('EXISTS', GAME .. id) == 1 end

local function saved_at(id) return call('ZSCORE', SAVED, id) or '0' end

local function field(id, name)
  local value = redis.pcall('HGET', GAME .. id, name)
  return type(value) == 'string' and value or ''
end

local function version(id) return tonumber(field(id, 'version')) or 0 end

local function stored(id)
  return exists(id) and {id, version(id), saved_at(id), field(id, 'state')}
end

local function set_due(id, due)
  if due == 0 then call('ZREM', DEADLINES, id) else call('ZADD', DEADLINES, due, id) end
end

-- Lists

local function leave_lists(entry)
  local position, lists = string.match(entry, '(%S+)(.*)')
  for name in string.gmatch(lists, '%S+') do call('ZREM', LIST .. name, position) end
end

local function set_entry(id, entry)
  local old = call('HGET', ENTRIES .. id, entry.number)
  call('HSET', ENTRIES .. id, entry.number, entry.position .. ' ' .. table.concat(entry.lists, ' '))
  if old then leave_lists(old) end
  for _, name in ipairs(entry.lists) do call('ZADD', LIST .. name, 0, entry.position) end
end

local function list(game)
  for _, entry in ipairs(game.entries) do set_entry(game.id, entry) end
  for _, result in ipairs(game.results) do
    call('HSET', RESULTS .. game.id, result.number, bytes(result.data))
  end
end

local function unlist(id, spare)
  local spared = {}
  for _, number in ipairs(spare) do spared[number] = true end
  for _, number in ipairs(call('HKEYS', ENTRIES .. id)) do
    if not spared[tonumber(number)] then
      leave_lists(call('HGET', ENTRIES .. id, number))
      call('HDEL', ENTRIES .. id, number)
      call('HDEL', RESULTS .. id, number)
    end
  end
end

local function remove(id, spare)
  call('DEL', GAME .. id, RECORDS .. id)
  unlist(id, spare)
  for _, key in ipairs({SAVED, UNLISTED, DEADLINES}) do call('ZREM', key, id) end
end
