-- What comes due: the clocks, and the notices in the outbox.

function operations.uptime() return call('GET', UPTIME) or '' end

-- It always writes, so that it fails wherever a save would.
function operations.pulse(swap)
  local uptime = operations.uptime()
  if uptime == swap.old then uptime = swap.new end
  call('SET', UPTIME, uptime)
  return {uptime, lowest_score(DEADLINES), backlog()}
end

function operations.take_due(wanted)
  local due = wanted.newest
    and call('ZREVRANGEBYSCORE', DEADLINES, wanted.now, '-inf', 'LIMIT', 0, wanted.limit)
    or call('ZRANGEBYSCORE', DEADLINES, '-inf', wanted.now, 'LIMIT', 0, wanted.limit)
  for _, id in ipairs(due) do set_due(id, exists(id) and wanted.later or 0) end
  return due
end

function operations.set_due(game)
  if exists(game.id) and game.saved_at == tonumber(saved_at(game.id)) then
    set_due(game.id, game.due)
  end
end

local function notice(id) return {id, call('HGET', OUTBOX, id)} end

-- A full Redis must go on sending its notices, to be rid of them.
local function put_off(id, due)
  if call('ZREM', OUTBOX_DUE, id) == 1 then call('ZADD', OUTBOX_DUE, due, id) end
end

function operations.take_notices(wanted)
  local due = call('ZRANGEBYSCORE', OUTBOX_DUE, '-inf', wanted.now, 'LIMIT', 0, wanted.limit)
  for _, id in ipairs(due) do put_off(id, wanted.later) end
  return {map(due, notice), backlog()}
end

function operations.put_off_notice(retry)
  put_off(retry.id, retry.due)
  return backlog()
end

function operations.drop_notices(notices)
  local dropped = 0
  for _, id in ipairs(notices.ids) do
    dropped = dropped + call('HDEL', OUTBOX, id)
    call('ZREM', OUTBOX_IDS, id)
    call('ZREM', OUTBOX_DUE, id)
  end
  return {dropped, backlog()}
end

function operations.first_notices(wanted)
  return {call('ZRANGE', OUTBOX_IDS, 0, wanted.limit - 1), backlog()}
end

function operations.waiting_notices(wanted)
  local ids = call('ZRANGEBYLEX', OUTBOX_IDS, '(' .. wanted.after, '+', 'LIMIT', 0, wanted.limit)
  return map(ids, notice)
end

function operations.rewrite_notice(swap)
  if call('HGET', OUTBOX, swap.id) ~= bytes(swap.old) then return false end
  call('HDEL', OUTBOX, swap.id)
  call('HSET', OUTBOX, swap.id, bytes(swap.new))
  return true
end
