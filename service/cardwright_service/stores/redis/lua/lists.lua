-- The lists and the results.

local GAME_ENTRY = 0

local function read_position(position)
  local id, number = string.match(position, ':(.*):(%d+)$')
  return id, tonumber(number)
end

local function is_in_any(position, lists)
  local entry = call('HGET', ENTRIES .. read_position(position), GAME_ENTRY) or ''
  for _, name in ipairs(lists) do
    if string.find(entry, name, 1, true) then return true end
  end
  return false
end

function operations.rulesets() return call('SMEMBERS', RULESETS) end

-- Reads up to `limit` positions. Returns those that match, and the last that it read, if there may
-- be more.
function operations.scan(query)
  local sources, found, last = {}, {}, ''
  for _, name in ipairs(query.lists) do
    local positions =
      call('ZREVRANGEBYLEX', LIST .. name, '(' .. query.before, '-', 'LIMIT', 0, query.limit)
    if #positions > 0 then sources[#sources + 1] = {positions = positions, next = 1} end
  end
  for _ = 1, query.limit do
    local best
    last = ''
    for _, source in ipairs(sources) do
      local head = source.positions[source.next]
      if head and head > last then best, last = source, head end
    end
    if not best then break end
    best.next = best.next + 1
    if #query.also == 0 or is_in_any(last, query.also) then found[#found + 1] = last end
  end
  return {found, last}
end

function operations.fetch(page)
  return map(page.positions, function(position)
    local id, number = read_position(position)
    if number == GAME_ENTRY then return {position, stored(id)} end
    return {position, call('HGET', RESULTS .. id, number)}
  end)
end

function operations.replace_result(result)
  local key, number = RESULTS .. result.id, result.entry.number
  if call('HGET', key, number) ~= bytes(result.old) then return false end
  call('HDEL', key, number)
  call('HSET', key, number, bytes(result.new))
  set_entry(result.id, result.entry)
  return true
end

function operations.delete_results(game)
  if not exists(game.id) then unlist(game.id, game.spare) end
end
