-- Sends the lines of a file in turn, as a browser would: wrk ... -- FILE FIRST_LINE
local requests, index = {}, 0

function init(args)
  local headers = {
    ["Content-Type"] = "application/json",
    ["Origin"] = "http://127.0.0.1",
    ["Accept-Language"] = "fr-FR,fr;q=0.9",
  }
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, headers, body)
  end
  index = tonumber(args[2])
end

function request()
  index = index % #requests + 1
  return requests[index]
end
