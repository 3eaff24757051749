-- Presence and announcements.

local PRESENCE = PREFIX .. 'presence:' -- and a game's id: a hash, by worker, of seats and expiry

function operations.set_presence(lease)
  for id, seats in pairs(lease.seats) do
    local key = PRESENCE .. id
    call('HSET', key, lease.worker, seats .. ' ' .. (seats > 0 and lease.expiry or 0))
    call('EXPIRE', key, math.ceil(lease.expiry - lease.now))
    for _, other in ipairs(call('HKEYS', key)) do
      local expiry = string.match(call('HGET', key, other), ' (.*)')
      if tonumber(expiry) < lease.now then call('HDEL', key, other) end
    end
  end
end

function operations.presence(wanted)
  local found = {}
  for _, id in ipairs(wanted.ids) do
    local workers = call('HGETALL', PRESENCE .. id)
    for index = 1, #workers, 2 do
      local seats, expiry = string.match(workers[index + 1], '(%d+) (.*)')
      if workers[index] ~= wanted.but and tonumber(expiry) > wanted.now then
        found[#found + 1] = {id, tonumber(seats)}
      end
    end
  end
  return found
end

function operations.announce(news)
  for _, line in ipairs(news.lines) do announce(news.publish, line) end
end
