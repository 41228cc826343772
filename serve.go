// Serve is a static server for the built site. Like GitHub Pages, it compresses
// what it sends and lets pages of other origins load it.
//
//	go run serve.go [-addr 127.0.0.1:8080] [-dir dist]
package main

import (
	"compress/gzip"
	"flag"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "address to listen on; port 0 picks a free one")
	dir := flag.String("dir", "dist", "directory to serve")
	flag.Parse()
	log.SetFlags(0)

	if _, err := os.Stat(*dir); err != nil {
		log.Fatalf("%v\nBuild the site with ./build.sh, or name its directory with -dir.", err)
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatalf("%v\nChoose another address with -addr, such as -addr 127.0.0.1:8081.", err)
	}
	log.Printf("Slidelab is at http://%s/", listener.Addr())
	server := http.Server{Handler: site(*dir), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

// site serves the files under dir.
func site(dir string) http.Handler {
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Encoding")
		if r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			compressed := &gzipResponse{ResponseWriter: w}
			defer compressed.close()
			w = compressed
		}
		files.ServeHTTP(w, r)
	})
}

// A gzipResponse compresses whole files, and leaves ranges, redirects and errors alone.
type gzipResponse struct {
	http.ResponseWriter
	body io.WriteCloser // nil unless compressing
}

func (g *gzipResponse) WriteHeader(status int) {
	if status == http.StatusOK {
		g.Header().Del("Content-Length")
		g.Header().Set("Content-Encoding", "gzip")
		g.body = gzip.NewWriter(g.ResponseWriter)
	}
	g.ResponseWriter.WriteHeader(status)
}

func (g *gzipResponse) Write(data []byte) (int, error) {
	if g.body == nil {
		return g.ResponseWriter.Write(data)
	}
	return g.body.Write(data)
}

func (g *gzipResponse) close() {
	if g.body != nil {
		g.body.Close()
	}
}
