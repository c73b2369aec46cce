-- Edits a project in headless Neovim, which has loaded editors/neovim.lua. It runs in an empty folder.
local function expect(what, found, expected)
  if not vim.deep_equal(found, expected) then
    error(("%s: expected %s, found %s"):format(what, vim.inspect(expected), vim.inspect(found)), 0)
  end
end

local function eventually(what, read, expected)
  vim.wait(20000, function()
    return vim.deep_equal(read(), expected)
  end, 10)
  expect(what, read(), expected)
end

local function line(buffer, number)
  return function()
    return vim.api.nvim_buf_get_lines(buffer, number - 1, number, false)[1]
  end
end

local function marked(buffer)
  return function()
    return vim.tbl_map(function(problem)
      return line(buffer, problem.lnum + 1)():sub(problem.col + 1, problem.end_col)
    end, vim.diagnostic.get(buffer))
  end
end

local function go_to(word)
  assert(vim.fn.search(word, "w") > 0, word)
end

local function root_for(file)
  vim.fn.mkdir(vim.fn.fnamemodify(file, ":h"), "p")
  vim.cmd("edit! " .. file)
  local clients = vim.lsp.get_clients and function()
    return vim.lsp.get_clients({ bufnr = 0 })
  end or vim.lsp.buf_get_clients
  eventually("a client for " .. file, function()
    return vim.tbl_count(clients())
  end, 1)
  return select(2, next(clients())).config.root_dir
end

local function check_roots()
  local project = vim.fn.getcwd()
  vim.o.hidden = true
  vim.fn.mkdir("worktree/inner/.git", "p")
  vim.fn.writefile({ "gitdir: elsewhere" }, "worktree/.git")
  expect("the root in a worktree", root_for("worktree/looks/a.fx"), project .. "/worktree")
  expect("the root in a repository inside it", root_for("worktree/inner/looks/a.fx"), project .. "/worktree/inner")
  local plain = vim.fn.fnamemodify(project, ":h") .. "/plain"
  vim.fn.mkdir(plain)
  vim.fn.chdir(plain)
  expect("the root without git", root_for("looks/a.fx"), plain)
  expect("the root outside the working folder", root_for(plain .. "er/a.fx"), nil)
end

local function run()
  vim.fn.mkdir(".git")
  vim.fn.mkdir("my looks")
  vim.fn.writefile({ "def glow(radius = 4) = blur(radius)" }, "my looks/é.fx")
  vim.fn.writefile({ 'import "é.fx"', "glow" }, "my looks/closed.fx")
  vim.fn.writefile({ 'import "my looks/é.fx"\r', 'text("😀é") | vignete(1) | glow( 2 )\r' }, "main.fx")
  vim.cmd("edit main.fx")
  local main = vim.api.nvim_get_current_buf()
  eventually("the diagnostic", marked(main), { "vignete" })

  vim.ui.select = function(items, _, choose)
    choose(items[1], 1)
  end
  go_to("vignete")
  vim.lsp.buf.code_action()
  eventually("the quick fix", line(main, 2), 'text("😀é") | vignette(1) | glow( 2 )')
  eventually("the diagnostics after the fix", marked(main), {})

  local format = vim.lsp.buf.format or vim.lsp.buf.formatting
  format()
  eventually("formatting", line(main, 2), 'text("😀é") | vignette(1) | glow(2)')

  if vim.lsp.semantic_tokens then
    go_to("vignette")
    eventually("the semantic token", function()
      return ((vim.lsp.semantic_tokens.get_at_pos() or {})[1] or {}).type
    end, "function")
  end

  go_to("glow")
  vim.lsp.buf.rename("shine")
  eventually("renaming", line(main, 2), 'text("😀é") | vignette(1) | shine(2)')
  eventually("renaming in a closed file", line(vim.fn.bufnr("closed.fx"), 2), "shine")
  -- Neovim sends each buffer's changes after a delay of its own.
  eventually("the server's view of the import", function()
    local answers = vim.lsp.buf_request_sync(main, "workspace/symbol", { query = "shine" }, 20000)
    return #select(2, next(answers)).result
  end, 1)
  eventually("the diagnostics after renaming", marked(main), {})

  go_to("shine")
  vim.lsp.buf.definition()
  eventually("the definition", function()
    return { vim.fn.expand("%:t"), vim.fn.expand("<cword>") }
  end, { "é.fx", "shine" })
  vim.api.nvim_buf_set_lines(0, 0, -1, false, { "" })
  eventually("the importer of an unsaved file", marked(main), { "shine" })

  -- The keys return only when insert mode ends, so a timer ends it.
  local completed = 'blend(text("😀"), mode: screen'
  vim.o.completeopt = "menu"
  vim.api.nvim_buf_set_lines(0, 0, -1, false, { completed:sub(1, -4) })
  local ticks = 0
  vim.fn.timer_start(10, function(timer)
    ticks = ticks + 1
    if line(0, 1)() == completed or ticks > 2000 then
      vim.fn.timer_stop(timer)
      vim.api.nvim_input("<Esc>")
    end
  end, { ["repeat"] = -1 })
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes("A<C-x><C-o>", true, false, true), "tx!", false)
  expect("completion", line(0, 1)(), completed)

  check_roots()
end

local passed, failure = pcall(run)
io.stdout:write(passed and "neovim: passed\n" or ("neovim: %s\n"):format(failure))
vim.cmd(passed and "qall!" or "cquit")
