package server

import "clew/kernel/internal/wire"

// widgetTarget is the one comm target there is: that of GoNB's widgets.
const widgetTarget = "gonb_comm"

func (s *server) onComm(m wire.Message) {
	var comm struct {
		ID     string `json:"comm_id"`
		Target string `json:"target_name"`
	}
	switch {
	case m.Decode(&comm) != nil:
	case m.Type == "comm_close":
		if id := s.widgets.Load(); id != nil && *id == comm.ID {
			s.widgets.Store(nil)
		}
	case m.Type == "comm_msg":
		s.gonb.Forward(m)
	case comm.Target == widgetTarget:
		s.widgets.Store(&comm.ID)
		s.gonb.Forward(m)
	default:
		s.publish(m, "comm_close", wire.Object{"comm_id": comm.ID, "data": wire.Object{}})
	}
}

func (s *server) commInfo(m wire.Message) (wire.Object, error) {
	var request struct {
		Target string `json:"target_name"`
	}
	if err := m.Decode(&request); err != nil {
		return nil, err
	}
	comms := wire.Object{}
	if id := s.widgets.Load(); id != nil && (request.Target == "" || request.Target == widgetTarget) {
		comms[*id] = wire.Object{"target_name": widgetTarget}
	}
	return wire.Object{"comms": comms}, nil
}
