-- One round of load.ts, for wrk. Arguments: a file of requests that each end in NUL, the text that
-- every answer must hold, and the milliseconds to send for.
local ffi = require('ffi')
ffi.cdef('struct timeval { long s; int us; }; int gettimeofday(struct timeval *, void *);')
local clock = ffi.new('struct timeval')

local function now()
  ffi.C.gettimeofday(clock, nil)
  return tonumber(clock.s) * 1000 + clock.us / 1000
end

local requests, turn = {}, 0
local sent, answers, wrong = 0, 0, 0
local expected, duration, start

function init(args)
  for one in io.open(args[1], 'rb'):read('*a'):gmatch('%Z+') do
    requests[#requests + 1] = one
  end
  expected, duration = args[2], tonumber(args[3])
end

-- wrk asks before each request. Once the time is up, the connection rests.
function delay()
  start = start or now()
  if now() - start >= duration and sent > answers then return 1e9 end
  sent = sent + 1
  return 0
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function response(status, _, body)
  answers = answers + 1
  if status >= 300 or not body:find(expected, 1, true) then wrong = wrong + 1 end
  local ms = now() - start
  if answers == sent and ms >= duration then
    print(string.format('{"answers":%d,"wrong":%d,"ms":%f}', answers, wrong, ms))
    os.exit(0)
  end
end
