-- Starts `imgdsl lsp` for recipes, in Neovim 0.7 or later. Copy it to ~/.config/nvim/plugin/imgdsl.lua.
local group = vim.api.nvim_create_augroup("imgdsl", {})

-- References and renaming search the recipes under this folder.
local function project_of(file)
  local folder = vim.fn.fnamemodify(file, ":p:h")
  local upwards = vim.fn.escape(folder, " ,;") .. ";"
  -- In a worktree or a submodule, .git is a file.
  local git_folder, git_file = vim.fn.finddir(".git", upwards), vim.fn.findfile(".git", upwards)
  local by_folder = git_folder ~= "" and vim.fn.fnamemodify(git_folder, ":p:h:h") or ""
  local by_file = git_file ~= "" and vim.fn.fnamemodify(git_file, ":p:h") or ""
  local nearer = #by_file > #by_folder and by_file or by_folder
  if nearer ~= "" then
    return nearer
  end
  local working = vim.fn.getcwd()
  return vim.startswith(folder .. "/", working .. "/") and working or nil
end

local clients = {}

local function attach(buffer)
  local root = project_of(vim.api.nvim_buf_get_name(buffer))
  local config = { name = "imgdsl", cmd = { "imgdsl", "lsp" }, root_dir = root }
  if vim.lsp.start then
    vim.lsp.start(config, { bufnr = buffer })
    return
  end
  -- Neovim 0.7 neither shares a server between buffers nor connects it to any key.
  local key = root or ""
  if not (clients[key] and vim.lsp.get_client_by_id(clients[key])) then
    clients[key] = vim.lsp.start_client(config)
  end
  if clients[key] then
    vim.lsp.buf_attach_client(buffer, clients[key])
    vim.bo[buffer].omnifunc = "v:lua.vim.lsp.omnifunc"
    vim.bo[buffer].tagfunc = "v:lua.vim.lsp.tagfunc"
  end
end

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  group = group,
  pattern = "*.fx",
  command = "setlocal filetype=imgdsl",
})

vim.api.nvim_create_autocmd("FileType", {
  group = group,
  pattern = "imgdsl",
  callback = function(event)
    vim.cmd([[setlocal commentstring=#\ %s shiftwidth=2 expandtab]])
    -- A hover's code is highlighted in a buffer that is no file.
    if vim.bo[event.buf].buftype == "" then
      attach(event.buf)
    end
  end,
})
