package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestSite(t *testing.T) {
	const content = "\x00asm and the rest"
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.wasm"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(site(dir))
	defer server.Close()

	for _, test := range []struct {
		name, path string
		header     http.Header
		status     int
		gzipped    bool
		body       string
	}{
		{"gzip", "/a.wasm", http.Header{}, 200, true, content},
		{"plain", "/a.wasm", http.Header{"Accept-Encoding": {"identity"}}, 200, false, content},
		{"range", "/a.wasm", http.Header{"Accept-Encoding": {"gzip"}, "Range": {"bytes=1-3"}}, 206, false, "asm"},
		{"missing", "/b.wasm", http.Header{}, 404, false, "404 page not found\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			request, _ := http.NewRequest(http.MethodGet, server.URL+test.path, nil)
			request.Header = test.header
			response, err := server.Client().Do(request)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			if err != nil || response.StatusCode != test.status || string(body) != test.body {
				t.Errorf("got %d %q, %v; want %d %q", response.StatusCode, body, err, test.status, test.body)
			}
			if response.Uncompressed != test.gzipped {
				t.Errorf("gzipped = %v, want %v", response.Uncompressed, test.gzipped)
			}
			if origin := response.Header.Get("Access-Control-Allow-Origin"); origin != "*" {
				t.Errorf("allowed origin = %q, want *", origin)
			}
		})
	}
}
