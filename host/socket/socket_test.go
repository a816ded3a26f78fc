package socket

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
)

func startGateway(t *testing.T, dir home.Dir, page string) (stop func()) {
	t.Helper()
	g := gateway.New(gateway.Options{})
	(&hosttest.Page{ID: page, Tools: []string{hosttest.Tool("look", "read")}}).Attach(t, g)
	stop, err := Listen(dir, g)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return stop
}

func startHub(t *testing.T, dir home.Dir) *hub.Hub {
	t.Helper()
	h := hub.New()
	if err := Discover(t.Context(), dir, h); err != nil {
		t.Fatal(err)
	}
	return h
}

func reach(t *testing.T, h *hub.Hub, pages ...string) {
	t.Helper()
	hosttest.Eventually(t, strings.Join(pages, " and "), func() bool { return len(h.Known(hub.Scope{}).Pages) == len(pages) })
	for _, page := range pages {
		if result := h.Call(t.Context(), hub.Call{Tool: "look", Page: page}); !strings.Contains(string(result.Envelope), "token-"+page) {
			t.Errorf("%s answered %s", page, result.Envelope)
		}
	}
}

func TestThreeBrowsersAndTwoClientsInEveryOrder(t *testing.T) {
	for _, order := range []string{"hhggg", "hghgg", "hgghg", "hgggh", "ghhgg", "ghghg", "ghggh", "gghhg", "gghgh", "ggghh"} {
		t.Run(order, func(t *testing.T) {
			dir := home.Dir(t.TempDir())
			var hubs []*hub.Hub
			var pages []string
			var stop func()
			for _, starts := range order {
				if starts == 'h' {
					hubs = append(hubs, startHub(t, dir))
				} else {
					pages = append(pages, []string{"work", "personal", "edge"}[len(pages)])
					stop = startGateway(t, dir, pages[len(pages)-1])
				}
			}
			reach(t, hubs[0], pages...)
			reach(t, hubs[1], pages...)
			stop()
			reach(t, hubs[0], pages[:2]...)
		})
	}
}

// announce leaves a socket that never says anything, as a hung gateway does.
func announce(t *testing.T, dir home.Dir, name string) (listener *net.UnixListener, announcement string) {
	t.Helper()
	run, err := dir.Private(runFolder)
	if err != nil {
		t.Fatal(err)
	}
	opened, err := listen(run, name)
	if err != nil {
		t.Fatal(err)
	}
	announcement = filepath.Join(run, name+announcementSuffix)
	t.Cleanup(func() { opened.Close(); withdraw(announcement, opened.Addr().String()) })
	if err := os.WriteFile(announcement, []byte(opened.Addr().String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return opened.(*net.UnixListener), announcement
}

func gone(path string) bool {
	_, err := os.Lstat(path)
	return os.IsNotExist(err)
}

func TestStaleAndLingeringGatewaysHoldNothingUp(t *testing.T) {
	t.Parallel()
	dir := home.Dir(t.TempDir())
	killed, stale := announce(t, dir, "killed")
	killed.SetUnlinkOnClose(false)
	killed.Close()
	_, lingering := announce(t, dir, "lingering")
	startGateway(t, dir, "live")

	h := startHub(t, dir)
	reach(t, h, "live")
	hosttest.Eventually(t, "the stale files to go", func() bool { return gone(stale) && gone(killed.Addr().String()) })
	if gone(lingering) || len(h.Gateways()) != 1 {
		t.Errorf("the lingering gateway was removed or counted: %v", h.Gateways())
	}
}

func TestAHomeTooLongForASocketStillWorks(t *testing.T) {
	dir := home.Dir(filepath.Join(t.TempDir(), strings.Repeat("a long folder ", 9)+"ü"))
	stop := startGateway(t, dir, "a")
	reach(t, startHub(t, dir), "a")

	entries, _ := os.ReadDir(dir.Join(runFolder))
	path, _ := os.ReadFile(dir.Join(runFolder, entries[0].Name()))
	wantPrivate(t, filepath.Dir(string(path)))
	stop()
	if !gone(filepath.Dir(string(path))) {
		t.Errorf("%s was left behind", path)
	}
}

func TestAnOpenRunFolderIsClosed(t *testing.T) {
	dir := home.Dir(t.TempDir())
	if err := os.Mkdir(dir.Join(runFolder), 0o755); err != nil {
		t.Fatal(err)
	}
	startGateway(t, dir, "a")
	wantPrivate(t, dir.Join(runFolder))
}

func wantPrivate(t *testing.T, folder string) {
	t.Helper()
	// Windows keeps access in a list, not in the mode.
	if info, err := os.Stat(folder); err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o700) {
		t.Errorf("%s: %v, %v", folder, info, err)
	}
}

func TestAHomeThatIsDeletedAndMadeAgainStrandsNobody(t *testing.T) {
	t.Parallel()
	dir := home.Dir(t.TempDir())
	startGateway(t, dir, "earlier")
	earlier := startHub(t, dir)
	reach(t, earlier, "earlier")
	if err := os.RemoveAll(string(dir)); err != nil {
		if runtime.GOOS == "windows" {
			t.Skipf("Windows keeps a folder that is in use: %v", err)
		}
		t.Fatal(err)
	}
	later := startHub(t, dir)
	reach(t, later, "earlier")
	startGateway(t, dir, "later")
	reach(t, earlier, "earlier", "later")
}

func TestAGatewayMakesItsDeletedFilesAgain(t *testing.T) {
	t.Parallel()
	for _, deleted := range []string{"run/*.sock", "run/*.gateway", "run"} {
		dir := home.Dir(t.TempDir())
		startGateway(t, dir, "a")
		files, _ := filepath.Glob(dir.Join(deleted))
		for _, file := range files {
			os.RemoveAll(file)
		}
		hosttest.Eventually(t, deleted, func() bool {
			again, _ := filepath.Glob(dir.Join(deleted))
			return len(again) == len(files)
		})
		reach(t, startHub(t, dir), "a")
	}
}
