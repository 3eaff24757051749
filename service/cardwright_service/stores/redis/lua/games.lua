-- The games, with their changes and records.

local function post(notices)
  for _, notice in ipairs(notices) do
    call('HSET', OUTBOX, notice.id, bytes(notice.body))
    call('ZADD', OUTBOX_IDS, 0, notice.id)
    call('ZADD', OUTBOX_DUE, notice.due, notice.id)
  end
end

function operations.read(game) return stored(game.id) end

function operations.revisions(games)
  return map(games.ids, function(id) return exists(id) and {id, version(id), saved_at(id)} end)
end

function operations.save(commit)
  local id, game = commit.id, GAME .. commit.id
  if version(id) ~= commit.version - 1 or tonumber(saved_at(id)) ~= commit.follows then
    return false
  end
  local state, change = bytes(commit.state), bytes(commit.change)
  call('HSET', game, 'version', commit.version, 'state', state, commit.version, change)
  call('ZADD', SAVED, commit.saved_at, id)
  if commit.version == 1 then call('SADD', RULESETS, commit.ruleset) end
  list(commit)
  set_due(id, commit.deadline)
  for _, old in ipairs(commit.forget) do call('HDEL', game, old) end
  for _, old in ipairs(commit.rewrite) do
    if call('HEXISTS', game, old.version) == 1 then
      call('HSET', game, old.version, bytes(old.change))
    end
  end
  for _, line in ipairs(commit.records) do call('RPUSH', RECORDS .. id, line) end
  for _, winner in ipairs(commit.winners) do
    if commit.has_leaderboard then
      call('ZINCRBY', WINS, -1, winner)
    else
      call('XADD', NEW_WINS, '*', 'player', winner)
    end
  end
  post(commit.notices)
  announce(commit.publish, commit.announcement)
  return true
end

function operations.delete(game)
  local changed = game.saved_at ~= 0 and game.saved_at ~= tonumber(saved_at(game.id))
  if changed or not exists(game.id) then return false end
  remove(game.id, game.spare)
  post(game.notices)
  announce(game.publish, game.announcement)
  return true
end

function operations.changes(wanted)
  local found, numbers = {}, {}
  if wanted.last - wanted.first < call('HLEN', GAME .. wanted.id) then
    for number = wanted.first, wanted.last do numbers[#numbers + 1] = number end
  else
    numbers = call('HKEYS', GAME .. wanted.id)
  end
  for _, name in ipairs(numbers) do
    local number = tonumber(name)
    local change = number and wanted.first <= number and number <= wanted.last
      and call('HGET', GAME .. wanted.id, name)
    if change then found[#found + 1] = {number, change} end
  end
  return found
end

function operations.records(wanted)
  return call('LRANGE', RECORDS .. wanted.id, wanted.first, wanted.last)
end

function operations.idle(wanted)
  return map(call('ZRANGEBYSCORE', SAVED, '-inf', wanted.before, 'LIMIT', 0, wanted.limit), stored)
end
