-- The leaderboard, which the first partition holds.

local COUNTED = PREFIX .. 'wins:counted' -- a hash, by partition: the id of the last that was counted

-- WAIT waits for a connection's last write, so an operation that only reads needs one.
local function write_something()
  call('DEL', PREFIX .. 'barrier')
  call('SET', PREFIX .. 'barrier', 1)
end

local function is_later(id, than)
  local time, serial = string.match(id, '(%d+)-(%d+)')
  local other_time, other_serial = string.match(than, '(%d+)-(%d+)')
  if time == other_time then return tonumber(serial) > tonumber(other_serial) end
  return tonumber(time) > tonumber(other_time)
end

function operations.new(wanted)
  local wins = call('XRANGE', NEW_WINS, '-', '+', 'COUNT', wanted.limit)
  if #wins > 0 then write_something() end
  return map(wins, function(win) return {win[1], win[2][2]} end)
end

function operations.count(new)
  write_something()
  for _, win in ipairs(new.wins) do
    if is_later(win.id, call('HGET', COUNTED, new.source) or '0-0') then
      call('ZINCRBY', WINS, -1, win.player)
      call('HSET', COUNTED, new.source, win.id)
    end
  end
end

function operations.forget(counted)
  call('XDEL', NEW_WINS, unpack(counted.ids))
end

function operations.leaders(wanted) return call('ZRANGE', WINS, 0, wanted.limit - 1, 'WITHSCORES') end

function operations.erase(player) call('ZREM', WINS, player.id) end
