.PHONY: check-deploy

# Check each file of deploy/ with its own tool, and run the proxy before two real replicas.
check-deploy: export PATH := $(CURDIR)/build/deploy-tools/bin:$(PATH)
check-deploy: $(VENV)/installed-dev
	@for tool in caddy docker-compose kustomize promtool; do \
	  command -v $$tool >/dev/null || { echo "$$tool is missing. Run .ci/install."; exit 1; }; \
	done
	promtool check config deploy/prometheus/prometheus.yml
	promtool test rules deploy/prometheus/alerts_test.yml
	$(BIN)/pytest tests/deploy/check_*.py
