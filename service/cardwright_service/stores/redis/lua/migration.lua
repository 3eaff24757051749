-- From an empty partition, or an earlier format, to today's.

local FORMAT_1_SAVED = PREFIX .. 'touched'

function operations.format() return tonumber(call('GET', FORMAT) or 0) end

function operations.migrate(wanted)
  local found = operations.format()
  if found >= wanted.format then return found end
  call('DEL', FORMAT)
  call('SET', FORMAT, wanted.format)
  call('ZUNIONSTORE', SAVED, 2, SAVED, FORMAT_1_SAVED, 'AGGREGATE', 'MAX')
  call('DEL', FORMAT_1_SAVED)
  call('ZUNIONSTORE', UNLISTED, 1, SAVED)
  call('SET', UPTIME, call('ZREVRANGE', SAVED, 0, 0, 'WITHSCORES')[2] or '', 'NX')
  return found
end

function operations.unlisted(wanted)
  local games = {}
  while #games == 0 and call('ZCARD', UNLISTED) > 0 do
    for _, id in ipairs(call('ZRANGE', UNLISTED, 0, wanted.limit - 1)) do
      -- Release 1.0 could delete a game from a store of format 2, and leave its entries.
      if exists(id) then games[#games + 1] = stored(id) else remove(id, {}) end
    end
  end
  return games
end

function operations.enlist(described)
  for _, game in ipairs(described.games) do
    if call('ZREM', UNLISTED, game.id) == 1 then
      call('SADD', RULESETS, game.ruleset)
      list(game)
    end
  end
end
